#include "service/world/followers.hpp"

namespace heel::world {
namespace {

/// The reply has one entry a follower: how it ended up, under the highest-ranking thing that befell it.
FollowerUpdate& report(Draft& draft, const AccountId& owner, const Follower& follower, Move move) {
    const auto [position, first] = draft.update_of.try_emplace(raw(follower.id), draft.updates.size());
    FollowerUpdate& update =
        first ? draft.updates.emplace_back(follower.id, owner) : draft.updates[position->second];
    update.look = follower.look;
    update.place = follower.footing ? std::optional(follower.footing->place) : std::nullopt;
    update.move = std::max(update.move, move);
    if (update.move > Move::transform) {
        update.via.reset();
        update.animation = {};
    }
    return update;
}

void despawn(Draft& draft, const AccountId& owner, const Follower& follower) {
    const auto stood = draft.before.followers.find(owner);
    if (stood != draft.before.followers.end() && stood->second.id == follower.id && stood->second.announced) {
        report(draft, owner, follower, Move::despawn);
        draft.despawns.push_back(
            {.id = follower.id, .account = owner, .look = follower.look, .move = Move::despawn});
    } else {
        draft.update_of.erase(raw(follower.id));  // the game never saw it
    }
    draft.followers.erase(owner);
}

Footing first_footing(const Follower& follower, const Place& owner) {
    return {follower.appearance().manner.anchor.value_or(owner)};
}

/// The game has stepped it, or left it standing. It hears only of a follower that has strayed.
std::optional<Stride> keep_leash(const Draft& draft, const Follower& follower, const Place& owner,
                                 const std::optional<HostStep>& step) {
    Footing now{follower.footing ? follower.footing->place : first_footing(follower, owner).place};
    if (step) {
        now.place.tile = step->tile;
        now.place.plane = step->plane.value_or(now.place.plane);
    }
    const bool strayed = draft.rules.has_strayed({now, follower.appearance().manner, owner});
    if (!follower.footing) {
        return Stride{strayed ? Footing{owner} : now, Move::spawn};
    }
    if (strayed) {
        return Stride{{owner}, Move::replace};
    }
    return step ? std::optional(Stride{now}) : std::nullopt;
}

std::optional<Stride> plan(const Draft& draft, const Follower& follower, const Player::Passing& passing,
                           const Place& owner) {
    if (draft.constants.movement == Movement::host) {
        return keep_leash(draft, follower, owner, passing.follower);
    }
    if (!follower.footing) {
        return Stride{first_footing(follower, owner), Move::spawn};
    }
    const Lead lead{*follower.footing, follower.appearance().manner, owner, passing.via, passing.steps};
    return draft.rules.has_strayed(lead) ? Stride{{owner}, Move::replace} : draft.rules.follow(lead);
}

std::optional<Appearance> wanted_follower(Draft& draft, const AccountId& owner) {
    if (owner.is_character()) {
        const std::any* object = draft.objects.find(ObjectId::of(owner));
        return object != nullptr ? draft.rules.follower_of(*object) : std::nullopt;
    }
    if (!draft.online(owner)) {
        return std::nullopt;
    }
    // A pet that has been lost or replaced while it was away is not coming back.
    if (const Account& account = *draft.accounts.find(owner); account.presence.is_missing()) {
        const std::optional<Appearance> kept = draft.rules.follower_of(account.state);
        if (!kept || kept->identity() != account.presence.missing) {
            draft.edit_state(owner);
            draft.edit_row(owner).presence.missing.clear();
        }
    }
    return present_pet(draft.rules, *draft.accounts.find(owner));
}

/// A follower's id is stored with its owner.
void mark_owner(Draft& draft, const AccountId& owner) {
    if (owner.is_character()) {
        draft.objects.try_edit(ObjectId::of(owner));
    } else if (draft.accounts.find(owner) != nullptr) {
        draft.edit_row(owner);
    }
}

}  // namespace

std::vector<PlannedMove> step_followers(const Draft& draft) {
    std::vector<PlannedMove> moves;
    moves.reserve(draft.before.followers.size());
    for (const auto& [owner, follower] : draft.before.followers) {
        const Player* player = draft.players.find(owner);
        const std::optional<Place> place = draft.place_of(owner, player);
        if (std::optional<Stride> stride =
                place ? plan(draft, follower, player->in_tick(draft.progress.clock), *place) : std::nullopt) {
            moves.emplace_back(owner, follower.id, std::move(*stride));
        }
    }
    return moves;
}

void settle_followers(Draft& draft, std::vector<PlannedMove> moves) {
    draft.followers.reserve(moves.size());
    draft.update_of.reserve(moves.size());
    draft.updates.reserve(draft.updates.size() + moves.size() + moves.size() / 4);
    for (PlannedMove& planned : moves) {
        // Its owner left while the tick was under way. Writing the move back would bring it back to life.
        Follower* follower = draft.followers.try_edit(planned.owner);
        if (follower == nullptr || follower->id != planned.follower) {
            continue;
        }
        follower->footing = std::move(planned.stride.footing);
        follower->announced = true;
        if (planned.stride.move) {
            FollowerUpdate& update = report(draft, planned.owner, *follower, *planned.stride.move);
            update.via = planned.stride.via;
            update.animation = planned.stride.animation;
        }
    }
}

std::optional<Appearance> present_pet(const RuleSet& rules, const Account& account) {
    std::optional<Appearance> pet =
        account.presence.is_missing() ? std::nullopt : rules.follower_of(account.state);
    if (const std::string* name =
            pet && !account.presence.names.empty() ? account.presence.name_of(pet->identity()) : nullptr) {
        pet->name = *name;
        pet->details["name"] = *name;
    }
    return pet;
}

void reconcile_follower(Draft& draft, const AccountId& owner) {
    std::optional<Appearance> wanted = wanted_follower(draft, owner);
    const Follower* present = draft.followers.find(owner);
    if (present != nullptr && (!wanted || wanted->identity() != present->appearance().identity())) {
        despawn(draft, owner, *present);
        mark_owner(draft, owner);
        present = nullptr;
    }
    if (wanted && present == nullptr) {
        draft.followers.put(
            owner, {static_cast<FollowerId>(++draft.progress.last_id), Look::of(std::move(*wanted))});
        mark_owner(draft, owner);
        place_follower(draft, owner, Move::spawn);
    } else if (wanted && present->appearance() != *wanted) {
        Follower& follower = draft.followers.edit(owner);
        const auto old = std::exchange(follower.look, Look::of(std::move(*wanted)));
        if (follower.footing && old->fields != follower.look->fields) {
            report(draft, owner, follower, Move::transform);
        }
    }
}

void reconcile_all_followers(Draft& draft) {
    std::vector<AccountId> owners = draft.all_online();
    draft.objects.for_each([&](const ObjectId& id, const std::any& /*state*/) {
        if (id.is_character()) {
            owners.push_back(id.character());
        }
    });
    std::ranges::sort(owners);
    for (const AccountId& owner : owners) {
        reconcile_follower(draft, owner);
    }
}

void place_follower(Draft& draft, const AccountId& owner, Move move) {
    const std::optional<Place> place = draft.place_of(owner);
    if (place && draft.followers.find(owner) != nullptr) {
        Follower& follower = draft.followers.edit(owner);
        follower.footing = first_footing(follower, *place);
        follower.announced = true;
        report(draft, owner, follower, move);
    }
}

std::vector<FollowerUpdate> despawns_of(const Draft& draft) {
    std::vector<FollowerUpdate> despawns = draft.despawns;
    std::ranges::sort(despawns, {}, &FollowerUpdate::id);
    return despawns;
}

std::vector<FollowerUpdate> take_updates(Draft& draft) {
    std::vector<std::pair<std::int64_t, std::size_t>> order(draft.update_of.begin(), draft.update_of.end());
    std::ranges::sort(order);
    std::vector<FollowerUpdate> updates;
    updates.reserve(order.size());
    for (const auto& [id, position] : order) {
        updates.push_back(std::move(draft.updates[position]));
    }
    return updates;
}

}  // namespace heel::world
