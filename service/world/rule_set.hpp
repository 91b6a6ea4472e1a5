#pragma once

#include "rates/world_rates.hpp"
#include "service/world/follower.hpp"
#include "service/world/staff_hooks.hpp"
#include "service/world/storage.hpp"
#include "service/world/traits.hpp"

/// What the kernel asks of a rule set, one job to a struct. A function that is left empty is not called.
///
/// The kernel holds each account's and object's state as a std::any. rules/common/binder.hpp fills these
/// structs from typed functions, so that no rule set sees one.
namespace heel::world {

/// By request type. Each checks the request's struct against the world's data, and throws an Error if it is
/// wrong.
using RequestHandlers = std::map<std::string_view, std::function<RuleRequest(const std::any&)>>;

struct SessionHooks {
    /// `again` is true if the account was online already.
    std::function<void(RequestContext&, const Login&, bool again)> on_login;
    /// It is not called for an account that is evicted.
    std::function<void(RequestContext&)> on_logout;
    /// Refuses a bounce if the game has not said all that it needs.
    std::function<Outcome(RequestContext&)> check_bounce;
    /// Undoes what rests on an event that the game could not apply. False if nothing does.
    std::function<bool(RequestContext&, Seq)> on_bounce;
};

/// What a `give_item` or a `take_item` does to a save.
struct ItemMove {
    Seq seq = 0;
    ItemId item{};
    bool is_given = false;
};

/// The items of a save that logs in.
struct HeldItems {
    std::multiset<ItemId> as_saved;
    /// Of the replayed events and those of this tick so far, which the save has yet to apply.
    std::vector<ItemMove> moves;
    std::optional<Seq> applied;
    /// The state in the save's snapshot, if it has one.
    std::any snapshot;

    /// The database has gone back, and lost events that the save has yet to see.
    bool has_missed_events = false;
    /// The pets of the `received` events that the save has yet to apply.
    std::set<std::string> receipts;
    /// What staff have done since the save was written.
    std::set<std::string> revoked;
    bool was_erased = false;

    template <class State>
    const State* snapshot_as() const {
        return std::any_cast<State>(&snapshot);
    }
};

/// How a rule set's state is brought into line with the game's saves.
struct RecoveryHooks {
    /// Fills a new account from the login's `pet_out` and `pet_insured`. Returns what it had to leave out,
    /// and why.
    std::function<std::vector<std::string>(RequestContext&, const Login&)> import_pets;

    std::function<void(RequestContext&, const HeldItems&)> repair;
    /// In the first tick after a rewind, removes the objects that a save may have taken since.
    std::function<void(RequestContext&)> on_rewind;
};

/// What happens by the clock, in this order, before each tick's requests.
struct RoundHooks {
    /// False asks to be called again in the next tick.
    std::function<bool(RequestContext&, const std::any& timer)> on_timer;
    /// The objects that have a round in this tick, in order.
    std::function<std::vector<ObjectId>(RequestContext&)> objects_due;
    std::function<void(RequestContext&, const ObjectId&)> on_object_round;
    /// Spares the accounts whose round would do nothing. Without it, every account has one.
    std::function<bool(const std::any& state)> needs_round;
    std::function<void(RequestContext&)> on_round;
};

/// The kernel spawns, transforms and despawns followers to match the state, so the two cannot disagree.
struct Following {
    std::function<std::optional<Appearance>(const std::any& state)> follower_of;
    std::function<std::optional<Appearance>(const std::any& object)> follower_of_character;
    /// Whether a follower is past its leash, and has to be put back beside its owner.
    std::function<bool(const FollowInput&)> has_strayed;
    /// The move of one that has not strayed. None if nothing changes.
    std::function<std::optional<FollowerStep>(const FollowInput&)> follow;
};

/// What absence needs to know of the pet of a context's actor.
struct Activity {
    std::function<bool(RequestContext&)> is_fighting;
    std::function<bool(RequestContext&)> is_in_battle;
};

/// rules/absence fills these for any rule set.
struct AbsenceHooks {
    /// The actor's missing pet has come back by itself.
    std::function<void(RequestContext&)> on_return;
    /// Follows the rule set's own round, for every account.
    std::function<void(RequestContext&)> on_round;
};

/// What operators are told. Each function returns one of the rule set's own structs.
struct Reports {
    const rates::WorldRates* rates = nullptr;
    /// What is wrong with its data, but not so wrong as to be refused.
    std::vector<std::string> warnings;
    std::function<std::any()> world;
    /// Its `pets` each have a `pet` and a `state`.
    std::function<std::any(const std::any& state)> account;
    /// An empty result leaves the object out.
    std::function<std::any(const std::any& object)> object;
};

class WireFormat;

/// What a world's pets do. It never changes once it is made, and does no I/O.
struct RuleSet {
    Traits traits;
    RequestHandlers requests;
    SessionHooks sessions;
    RecoveryHooks recovery;
    RoundHooks rounds;
    Following following;
    Activity activity;
    Storage storage;
    Reports reports;
    StaffHooks staff;
    // service/world_file.cpp adds these two.
    AbsenceHooks absence;
    const WireFormat* wire = nullptr;
};

}  // namespace heel::world
