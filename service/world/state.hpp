#pragma once

#include <map>
#include <unordered_set>

#include "rates/dice.hpp"
#include "service/world/overlay.hpp"
#include "service/world/player.hpp"
#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

namespace heel::world {

/// What does not change while a world runs.
struct Constants {
    std::string name;
    rates::Secret secret;
    const RuleSet& rules;
};

/// An account as a world holds it.
struct Account {
    /// False only within a tick, for one that has just left or is about to log in.
    bool online = false;
    Seq seq = 0;
    Seq acknowledged = 0;
    std::vector<Event> pending;
    std::any state;
};

/// A world as of its last commit.
struct State {
    Progress progress;
    std::unordered_map<AccountId, Account> accounts;
    std::unordered_map<AccountId, Player> players;
    /// By owner.
    std::unordered_map<AccountId, Follower> followers;
    /// By (due, id), which is the order that they wake in.
    std::map<std::pair<Clock, std::int64_t>, Timer> timers;
    /// Online since before a restart, and not yet reported whole.
    std::unordered_set<AccountId> unsynced;
};

/// The world that a tick is making. Until it is adopted, dropping it leaves no trace.
struct Draft {
    Draft(const Constants& world, const State& committed)
        : constants(world),
          before(committed),
          progress(committed.progress),
          accounts(committed.accounts),
          players(committed.players),
          followers(committed.followers) {}

    const Constants& constants;
    const State& before;

    Progress progress;
    Overlay<AccountId, Account> accounts;
    Overlay<AccountId, Player> players;
    Overlay<AccountId, Follower> followers;
    std::vector<Timer> timers_set;
    std::vector<const Timer*> timers_done;

    /// Read for a login that has not succeeded. They are not this world's, so the tick must not write them.
    std::set<AccountId> unclaimed;
    std::vector<std::string> request_ids;
    /// Durable events of earlier ticks that a login asked for again. They go first in the reply.
    std::vector<Event> replayed;
    std::vector<Event> events;
    std::vector<std::pair<AccountId, Seq>> bounced;
    std::map<FollowerId, FollowerUpdate> updates;
    rates::Tally rolls;

    bool online(const AccountId& id) const {
        const Account* account = accounts.find(id);
        return account != nullptr && account->online;
    }

    /// None if it is not known. After a restart, a plane that was not given is not taken for the ground
    /// floor.
    std::optional<Place> place_of(const AccountId& id) const {
        const Player* player = players.find(id);
        const bool plane_unknown = player != nullptr && !player->plane && before.unsynced.contains(id);
        return player == nullptr || plane_unknown ? std::nullopt : player->place();
    }
};

}  // namespace heel::world
