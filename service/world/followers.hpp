#pragma once

#include "service/world/state.hpp"

/// How followers come, move and go within a tick.
namespace heel::world {

/// A move that is worked out but not yet made. It names its follower by id, and holds no copy of it.
struct PlannedMove {
    AccountId owner;
    FollowerId follower{};
    Stride stride;
};

/// Works out every follower's move from the world as it stood, and changes nothing.
std::vector<PlannedMove> step_followers(const Draft& draft);
/// Makes the moves, skipping any follower that has gone since.
void settle_followers(Draft& draft, std::vector<PlannedMove> moves);

/// Spawns, transforms or despawns an account's follower to match its state.
void reconcile_follower(Draft& draft, const AccountId& owner);
/// Puts a follower on its owner's tile, the one tile known to be walkable, if that is known.
void place_follower(Draft& draft, const AccountId& owner, Move move);

}  // namespace heel::world
