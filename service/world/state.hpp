#pragma once

#include <functional>
#include <map>
#include <unordered_set>

#include "rates/dice.hpp"
#include "service/world/overlay.hpp"
#include "service/world/player.hpp"
#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

namespace heel::world {

/// Keys the dice of one run, request and purpose.
using DiceKeys = std::function<rates::Dice::Key(std::string_view, std::string_view, std::string_view)>;

inline DiceKeys dice_keys(std::string world, const rates::Secret& secret) {
    return [world = std::move(world), secret](std::string_view run, std::string_view request,
                                              std::string_view purpose) {
        return rates::Dice::key_for(secret, {world, run, request, purpose});
    };
}

/// Who steps the followers. heel keeps the leash either way.
enum class Movement : std::uint8_t { service, host };

/// What no tick changes.
struct Constants {
    std::string name;
    DiceKeys dice;
    std::shared_ptr<const RuleSet> rules;
    Movement movement = Movement::service;
};

/// An account as a world holds it.
struct Account {
    /// False only within a tick, for one that has just left or is about to log in.
    bool online = false;
    Seq seq = 0;
    Seq acknowledged = 0;
    std::vector<Debit> debits;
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
    bool run_is_new = false;
    Overlay<AccountId, Account> accounts;
    Overlay<AccountId, Player> players;
    Overlay<AccountId, Follower> followers;
    std::vector<Timer> timers_set;
    std::vector<const Timer*> timers_done;

    /// Read for a login that has not succeeded. They are not this world's, so the tick must not write them.
    std::set<AccountId> unclaimed;
    /// For each login, the durable events of earlier ticks that it may ask for.
    std::map<AccountId, std::vector<Event>> owed;
    std::vector<std::string> request_ids;
    std::vector<QueueOutcome> queue;
    /// Durable events of earlier ticks that a login asked for again. They go first in the reply.
    std::vector<Event> replayed;
    std::vector<Event> events;
    std::vector<std::pair<AccountId, Seq>> bounced;
    std::map<FollowerId, FollowerUpdate> updates;
    rates::Tally rolls;
    TickCounts counts;

    const RuleSet& rules() const { return *constants.rules; }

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
