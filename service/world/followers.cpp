#include "service/world/followers.hpp"

namespace heel::world {
namespace {

/// The reply has one entry a follower: how it ended up, under the highest-ranking thing that befell it.
void report(Draft& draft, const AccountId& owner, const Follower& follower, Move move,
            std::optional<Tile> via = std::nullopt) {
    FollowerUpdate& update = draft.updates[follower.id];
    update.id = follower.id;
    update.account = owner;
    update.appearance = follower.appearance;
    update.place = follower.footing ? std::optional(follower.footing->place) : std::nullopt;
    update.via = move == Move::transform ? update.via : via;
    update.move = std::max(update.move, move);
}

void despawn(Draft& draft, const AccountId& owner, const Follower& follower) {
    const auto stood = draft.before.followers.find(owner);
    if (stood != draft.before.followers.end() && stood->second.id == follower.id && stood->second.announced) {
        report(draft, owner, follower, Move::despawn);
    } else {
        draft.updates.erase(follower.id);  // the game never saw it
    }
    draft.followers.erase(owner);
}

/// The game has stepped it, or left it standing. It hears only of a follower that has strayed.
std::optional<Stride> keep_leash(const Draft& draft, const Follower& follower, const Place& owner,
                                 const std::optional<HostStep>& step) {
    Footing now{follower.footing ? follower.footing->place : owner};
    if (step) {
        now.place.tile = step->tile;
        now.place.plane = step->plane.value_or(now.place.plane);
    }
    const bool strayed = draft.rules().has_strayed({now, owner});
    if (!follower.footing) {
        return Stride{strayed ? Footing{owner} : now, Move::spawn};
    }
    if (strayed) {
        return Stride{{owner}, Move::replace};
    }
    return step ? std::optional(Stride{now}) : std::nullopt;
}

std::optional<Stride> plan(const Draft& draft, const Follower& follower, const Player& player,
                           const Place& owner) {
    const bool fresh = player.reported_at == draft.progress.clock;
    if (draft.constants.movement == Movement::host) {
        return keep_leash(draft, follower, owner, fresh ? player.follower : std::nullopt);
    }
    if (!follower.footing) {
        return Stride{{owner}, Move::spawn};
    }
    const Lead lead{*follower.footing, owner, fresh ? player.via : std::nullopt};
    return draft.rules().has_strayed(lead) ? Stride{{owner}, Move::replace} : draft.rules().follow(lead);
}

}  // namespace

std::vector<PlannedMove> step_followers(const Draft& draft) {
    std::vector<PlannedMove> moves;
    for (const auto& [owner, follower] : draft.before.followers) {
        const std::optional<Place> place = draft.place_of(owner);
        if (!place) {
            continue;
        }
        if (std::optional<Stride> stride = plan(draft, follower, *draft.players.find(owner), *place)) {
            moves.push_back({owner, follower.id, std::move(*stride)});
        }
    }
    return moves;
}

void settle_followers(Draft& draft, std::vector<PlannedMove> moves) {
    draft.followers.reserve(moves.size());
    for (PlannedMove& planned : moves) {
        // Its owner left while the tick was under way. Writing the move back would bring it back to life.
        const Follower* present = draft.followers.find(planned.owner);
        if (present == nullptr || present->id != planned.follower) {
            continue;
        }
        Follower& follower = draft.followers.edit(planned.owner);
        follower.footing = std::move(planned.stride.footing);
        follower.announced = true;
        if (planned.stride.move) {
            report(draft, planned.owner, follower, *planned.stride.move, planned.stride.via);
        }
    }
}

void reconcile_follower(Draft& draft, const AccountId& owner) {
    const std::optional<Appearance> wanted =
        draft.online(owner) ? draft.rules().follower_of(draft.accounts.find(owner)->state) : std::nullopt;
    const Follower* present = draft.followers.find(owner);
    if (present != nullptr && (!wanted || wanted->pet != present->appearance.pet)) {
        despawn(draft, owner, *present);
        present = nullptr;
    }
    if (wanted && present == nullptr) {
        draft.followers.put(owner, {static_cast<FollowerId>(++draft.progress.last_id), *wanted});
        place_follower(draft, owner, Move::spawn);
    } else if (wanted && present->appearance != *wanted) {
        Follower& follower = draft.followers.edit(owner);
        follower.appearance = *wanted;
        if (follower.footing) {
            report(draft, owner, follower, Move::transform);
        }
    }
}

void place_follower(Draft& draft, const AccountId& owner, Move move) {
    const std::optional<Place> place = draft.place_of(owner);
    if (place && draft.followers.find(owner) != nullptr) {
        Follower& follower = draft.followers.edit(owner);
        follower.footing = Footing{*place};
        follower.announced = true;
        report(draft, owner, follower, move);
    }
}

}  // namespace heel::world
