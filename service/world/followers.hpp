#pragma once

#include "service/world/draft.hpp"

/// How followers come, move and go within a tick.
namespace heel::world {

/// A move that is worked out but not yet made. It names its follower by id, and holds no copy of it.
struct PlannedMove {
    const AccountId& owner;
    FollowerId follower{};
    Stride stride;
};

/// Works out every follower's move from the world as it stood, and changes nothing.
std::vector<PlannedMove> step_followers(const Draft& draft);
/// Makes the moves, skipping any follower that has gone since.
void settle_followers(Draft& draft, std::vector<PlannedMove> moves);

/// The one guard of absence: a pet that is missing is not among the followers, and so is found by nothing
/// that asks for one.
std::optional<Appearance> present_pet(const RuleSet& rules, const Account& account);
/// Spawns, transforms or despawns an owner's follower to match its state.
void reconcile_follower(Draft& draft, const AccountId& owner);
void reconcile_all_followers(Draft& draft);
/// Puts a follower on its owner's tile, the one tile known to be walkable, if that is known.
void place_follower(Draft& draft, const AccountId& owner, Move move);

/// In order of id, and without their places.
std::vector<FollowerUpdate> despawns_of(const Draft& draft);
/// In order of id.
std::vector<FollowerUpdate> take_updates(Draft& draft);

}  // namespace heel::world
