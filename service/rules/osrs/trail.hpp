#pragma once

#include "service/world/followers/follower.hpp"

namespace heel::osrs {

/// heel has no map. A follower walks only where its owner has walked, and so never crosses a wall.
std::optional<world::FollowerStep> follow_trail(const world::FollowInput& input);

}  // namespace heel::osrs
