#pragma once

#include <functional>
#include <map>

#include "service/world/appearance.hpp"
#include "service/world/event.hpp"

/// What goes into a tick and what comes out, as plain values. service/wire turns them from and to text.
namespace heel::world {

class RequestContext;

/// Nothing if the request was applied.
using Outcome = std::optional<Refusal>;

/// Where the game has put a follower, with `movement: host`.
struct HostStep {
    Tile tile;
    std::optional<int> plane;
};

/// Only what has changed is given.
struct PlayerReport {
    AccountId account;
    std::optional<double> x, y;
    std::optional<int> plane;
    std::optional<Instance> instance;
    /// The tile crossed in a run.
    std::optional<Tile> via;
    std::optional<HostStep> follower;
    std::optional<std::int64_t> free_slots, coins;
    /// The last event that `free_slots` and `coins` take into account.
    std::optional<Seq> applied;
    /// In the order of the rule set's facts; empty if none is given.
    std::vector<Label> facts;
};

/// An entry of `players` that could not be read. The account is empty unless that much could be.
struct BadPlayer {
    AccountId account;
    std::string cause;
};

// The requests that every world takes.
struct Login {
    static constexpr std::string_view type = "login";
    /// The last event in the player's save.
    std::optional<Integer<0, limits::number>> applied;
    /// Read only under rules that have guests.
    bool guest = false;
};
BOOST_DESCRIBE_STRUCT(Login, (), (applied))

struct Logout {
    static constexpr std::string_view type = "logout";
    std::optional<Integer<0, limits::number>> applied;
};
BOOST_DESCRIBE_STRUCT(Logout, (), (applied))

struct Bounce {
    static constexpr std::string_view type = "bounce";
    Integer<1, limits::number> seq;
};
BOOST_DESCRIBE_STRUCT(Bounce, (), (seq))

using Requests = TypeList<Login, Logout, Bounce>;

/// One of a rule set's own requests, checked and ready to apply.
struct RuleRequest {
    /// Checks, then applies: a refusal has changed nothing.
    std::function<Outcome(RequestContext&)> apply;
    /// False for news of the world, such as a kill.
    bool from_account = true;
    /// In the queue, it is kept until its account is online, as a gift is.
    bool waits_for_login = false;
};

struct BadRequest {
    std::string cause;
};

struct Request {
    std::string id;
    AccountId account;
    std::string type;
    std::variant<BadRequest, Login, Logout, Bounce, RuleRequest> action;

    /// A malformed request does not use up its id.
    bool is_malformed() const { return std::holds_alternative<BadRequest>(action); }
};

// The events that every world may give.
namespace event {

struct Refused {
    static constexpr std::string_view type = "refused";
    std::string code;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Refused, (), (code, text))

struct SaveTooOld {
    static constexpr std::string_view type = "save_too_old";
    Seq applied;
};
BOOST_DESCRIBE_STRUCT(SaveTooOld, (), (applied))

/// The account is no longer online here: another world has taken it, or its stored document is damaged.
struct Evicted {
    static constexpr std::string_view type = "evicted";
};

}  // namespace event

using Events = TypeList<event::Refused, event::SaveTooOld, event::Evicted>;

struct TickInput {
    /// None continues the current run.
    std::optional<std::string> run;
    std::int64_t tick = 0;
    std::vector<PlayerReport> players;
    std::vector<BadPlayer> bad_players;
    std::vector<Request> requests;
    /// Tells a body that is sent again from another with the same number.
    std::string digest;
    /// What release 1.0.0 would have stored for this body. Only a tick that may be a repeat needs it.
    std::string older_digest;
    /// About fields that were ignored and look like misspellings.
    std::vector<std::string> advice;
};

/// In rising order of rank: when several befall a follower in one tick, the reply names the highest.
enum class Move : std::uint8_t { step, transform, replace, spawn, despawn };
BOOST_DESCRIBE_ENUM(Move, step, transform, replace, spawn, despawn)

struct FollowerUpdate {
    FollowerId id{};
    AccountId account;
    std::shared_ptr<const Look> look;
    /// None only in the despawn of a follower that has not been placed since a restart.
    std::optional<Place> place;
    std::optional<Tile> via;
    std::string_view animation;
    Move move = Move::step;
};

/// Something that failed within a tick, and was undone so that the rest could go on.
struct Fault {
    /// Empty if it was no one's.
    AccountId account;
    /// A request's type, or such as "timer", "round" or "document".
    std::string what;
    /// The id of the request, timer or object, if there is one.
    std::string id;
    std::string cause;

    /// One line for a person.
    std::string text() const;
};

/// For the operator. The game is not told these.
struct TickCounts {
    /// The tick was sent again, and has been counted.
    bool is_repeat = false;
    std::int64_t requests = 0;
    /// Of those, from the queue.
    std::int64_t queued = 0;
    /// By code.
    std::map<std::string, std::int64_t> refusals;
    std::vector<Fault> faults;
};

struct TickReply {
    std::int64_t tick = 0;
    /// As text, since a repeat must be the same to the byte.
    std::vector<std::string> events;
    std::vector<FollowerUpdate> followers;
    bool resync = false;
    TickCounts counts;
};

}  // namespace heel::world
