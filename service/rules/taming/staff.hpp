#pragma once

#include "service/rules/common/binder.hpp"
#include "service/rules/taming/actor.hpp"

namespace heel::taming {

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind);

}  // namespace heel::taming
