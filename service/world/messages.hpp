#pragma once

#include <any>
#include <map>
#include <optional>
#include <vector>

#include "service/world/appearance.hpp"
#include "service/world/event.hpp"

/// What goes into a tick and what comes out, as plain values. wire.hpp has their JSON.
namespace heel::world {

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
    /// The last event that the two figures take into account.
    std::optional<Seq> applied;
    /// In the order of the rule set's facts; empty if none is given.
    std::vector<Label> facts;
};

struct Login {
    /// The last event in the player's save.
    std::optional<Seq> applied;
    /// The rule set's own fields.
    std::any details;
};
struct Logout {};
struct Bounce {
    Seq seq = 0;
};
/// One of the rule set's own requests, which only it can open.
struct RuleRequest {
    std::any command;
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

    /// Such a one uses up no id.
    bool is_malformed() const { return std::holds_alternative<BadRequest>(action); }
};

struct TickInput {
    /// None continues the current run.
    std::optional<std::string> run;
    std::int64_t tick = 0;
    std::vector<PlayerReport> players;
    std::vector<Request> requests;
    /// What this was read from. Its digest tells a body that is sent again from another with the same number.
    json::value body;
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

/// For the operator. The game is not told these.
struct TickCounts {
    /// The tick was sent again, and has been counted.
    bool is_repeat = false;
    std::int64_t requests = 0;
    /// Of those, from the queue.
    std::int64_t queued = 0;
    /// By code.
    std::map<std::string, std::int64_t> refusals;
};

struct TickReply {
    std::int64_t tick = 0;
    /// JSON, as `Event::json`.
    std::vector<std::string> events;
    std::vector<FollowerUpdate> followers;
    /// The same as JSON, which is made while the tick commits.
    std::string followers_json;
    bool resync = false;
    TickCounts counts;
};

}  // namespace heel::world
