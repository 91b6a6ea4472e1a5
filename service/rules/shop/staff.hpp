#pragma once

#include "service/rules/common/binder.hpp"
#include "service/rules/shop/actor.hpp"

namespace heel::shop {

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind);

}  // namespace heel::shop
