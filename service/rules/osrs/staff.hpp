#pragma once

#include "service/rules/common/binder.hpp"
#include "service/rules/osrs/actor.hpp"

namespace heel::osrs {

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind);

}  // namespace heel::osrs
