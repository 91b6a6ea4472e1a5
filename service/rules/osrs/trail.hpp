#pragma once

#include "service/world/follower.hpp"

namespace heel::osrs {

/// heel has no map. A follower walks only where its owner has walked, and so never crosses a wall.
std::optional<world::Stride> follow_trail(const world::Lead& lead);

}  // namespace heel::osrs
