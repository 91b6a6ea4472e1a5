#pragma once

#include "service/rules/common/binder.hpp"
#include "service/rules/minis/actor.hpp"

namespace heel::minis {

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind);

}  // namespace heel::minis
