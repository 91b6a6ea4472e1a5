#pragma once

#include "service/world/state.hpp"

namespace heel::world {

/// The world that a tick is making. Until it is adopted, dropping it leaves no trace.
struct Draft {
    Draft(const Constants& world, const State& committed);

    const Constants& constants;
    const State& before;
    const RuleSet& rules;
    const Traits& traits;

    Progress progress;
    bool run_is_new = false;
    Overlay<AccountId, Account> accounts;
    Overlay<AccountId, Player> players;
    Overlay<AccountId, Follower> followers;
    Overlay<ObjectId, std::any> objects;
    std::vector<Timer> timers_set;
    std::vector<const Timer*> timers_done;

    /// Read for a login that has not succeeded. They are not this world's, so the tick must not write them.
    std::set<AccountId> unclaimed;
    /// Why an account's document could not be read. Its login is refused, and the others go on.
    std::map<AccountId, std::string> unreadable;
    /// For each login, the durable events of earlier ticks that it may ask for.
    std::map<AccountId, std::vector<Event>> owed;
    /// The logins that ask for more than is kept, until they have been told.
    std::set<AccountId> outdated;

    std::vector<QueueOutcome> queue;
    /// Durable events of earlier ticks that a login asked for again. They go first in the reply.
    std::vector<Event> replayed;
    std::vector<Event> events;
    std::vector<std::pair<AccountId, Seq>> bounced;
    /// At most one for each follower, and where it is among them.
    std::vector<FollowerUpdate> updates;
    boost::unordered_flat_map<std::int64_t, std::size_t> update_of;
    std::vector<FollowerUpdate> despawns;
    rates::Tally rolls;
    TickCounts counts;

    /// Made when they are first needed.
    std::optional<rates::Dice> round_dice;
    std::optional<std::map<Instance, std::set<AccountId>>> by_area;
    /// For a rule set to bound its work in one tick by, in whatever unit it likes.
    std::int64_t effort = 0;

    bool online(const AccountId& id) const {
        const Account* account = accounts.find(id);
        return account != nullptr && account->online;
    }

    /// In order of name, so that a replay meets them in the same order.
    std::vector<AccountId> all_online(const std::function<bool(const Account&)>& only = nullptr) const;
    /// Its row will be written.
    Account& edit_row(const AccountId& id);
    /// Its state will be written, with the row or at the latest after `limits::unsaved_ticks`.
    Account& edit_state(const AccountId& id);

    /// None if it is not known. After a restart, a plane that was not given is not taken for the ground
    /// floor.
    std::optional<Place> place_of(const AccountId& id, const Player* player) const;
    std::optional<Place> place_of(const AccountId& id) const { return place_of(id, players.find(id)); }
};

}  // namespace heel::world
