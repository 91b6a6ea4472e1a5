#pragma once

#include "service/world/follower.hpp"

namespace heel::osrs {

/// heel has no map. A follower walks only where its owner has walked, and so never crosses a wall.
std::optional<world::Stride> follow_trail(const world::Footing& footing, const world::Place& owner,
                                          std::optional<world::Tile> via, int leash);

}  // namespace heel::osrs
