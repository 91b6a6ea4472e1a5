#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "rates/tally.hpp"
#include "service/world/event.hpp"
#include "support/error.hpp"

namespace heel::world {

/// The store cannot be reached. If this comes from a commit, that may or may not have happened.
class StoreUnavailable : public Error {
public:
    using Error::Error;
};

/// What a world has got to. One row, and all that an empty tick writes.
struct Progress {
    Clock clock = 0;
    std::string run;
    /// None before the first.
    std::optional<std::int64_t> tick;
    std::string digest;
    /// The last id given to a follower or a timer.
    std::int64_t last_id = 0;
    /// The name of the rule set that its documents belong to. Empty before the first tick.
    std::string rules;
    /// The store has gone back to an older state, and no run has begun since.
    bool is_rewound = false;
    /// The latest runs that a rewind has ended.
    std::vector<std::string> rewound_runs;
    /// What the world last ran under. Empty for a new world, and under rules that have no eras.
    std::string era;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (clock, run, tick, digest, last_id, rules, is_rewound, rewound_runs, era))

/// What has to be said again if the last tick is sent again after a restart.
struct LastReply {
    std::vector<std::string> events;
    /// JSON, as in a reply; empty before the first. Every other follower is announced anew in any case.
    std::string despawns;
    /// JSON, as in a reply; empty if it had none.
    std::string snapshots;
};
BOOST_DESCRIBE_STRUCT(LastReply, (), (events, despawns, snapshots))

struct StoredAccount {
    AccountId id;
    bool online = false;
    Seq seq = 0;
    /// The highest `applied` of any login.
    Seq acknowledged = 0;
    std::optional<FollowerId> follower;
    /// The rule set's document. Null for a new account, and in a commit, for one that is as it was.
    json::value state;
    /// Durable events that were not bounced: at least the last `limits::remembered_debits` past
    /// `acknowledged`, and for a login, all that are still kept past its `applied`. Read, never written: they
    /// are events.
    std::vector<Event> pending;
};
BOOST_DESCRIBE_STRUCT(StoredAccount, (), (id, online, seq, acknowledged, follower, state, pending))

/// Something that a rule set asked to be woken for, such as a corpse.
struct Timer {
    std::int64_t id = 0;
    Clock due = 0;
    /// The request that set it, which keys its dice and is named in its events.
    std::string run;
    std::string request;
    json::value state;
};
BOOST_DESCRIBE_STRUCT(Timer, (), (id, due, run, request, state))

struct StoredObject {
    ObjectId id;
    std::optional<FollowerId> follower;
    /// The rule set's document. Null, in a commit, for one that is gone.
    json::value state;
};
BOOST_DESCRIBE_STRUCT(StoredObject, (), (id, follower, state))

struct Snapshot {
    Progress progress;
    LastReply last_reply;
    /// A store gives those that are online here.
    std::vector<StoredAccount> accounts;
    std::vector<Timer> timers;
    std::vector<StoredObject> objects;
};
BOOST_DESCRIBE_STRUCT(Snapshot, (), (progress, last_reply, accounts, timers, objects))

/// A request that came by the queue.
struct QueueRow {
    std::int64_t number = 0;
    /// Unparsed, so that no row can make the reading of the others fail.
    std::string request;
    /// It has an id, which an earlier row had too.
    bool repeated = false;
    /// Stays the same if the row comes back with an older database, or is queued again with its id.
    std::string identity;
    bool is_staff = false;
    /// A database role, or a token.
    std::string queued_by;
};
BOOST_DESCRIBE_STRUCT(QueueRow, (), (number, request, repeated, identity, is_staff, queued_by))

using RequestIds = std::set<std::string>;

struct LoadQuery {
    /// The clock that the world believes is stored.
    Clock clock = 0;
    std::string run;
    bool run_is_new = false;
};

struct Loaded {
    /// The new run is one that this world has seen end.
    bool run_has_ended = false;
    /// Taken by another world while this one was silent.
    std::vector<AccountId> evicted;
    /// In order, and at most `limits::queued_requests`.
    std::vector<QueueRow> queued;
};
BOOST_DESCRIBE_STRUCT(Loaded, (), (evicted, queued))

/// An account that logs in.
struct Arrival {
    AccountId id;
    /// The lowest that its logins give, if any gives one.
    std::optional<Seq> applied;
};

struct Claimed {
    /// The logins that are this world's to take. The others are online elsewhere.
    std::vector<StoredAccount> accounts;
    /// What has waited for these accounts to log in.
    std::vector<QueueRow> waiting;
    /// Those whose `applied` is so old that events past it are no longer kept.
    std::set<AccountId> outdated;
};
BOOST_DESCRIBE_STRUCT(Claimed, (), (accounts, waiting, outdated))

/// What became of a queue's row.
struct QueueOutcome {
    enum class Kind : std::uint8_t {
        applied,    ///< or refused by the rules; either way its id is used up
        discarded,  ///< malformed, or a repeat
        waits_for_login,
        waits_a_tick
    };
    std::int64_t row = 0;
    Kind kind = Kind::applied;
    /// Of a staff action, whose outcome is kept.
    bool is_staff = false;
    std::optional<Refusal> refusal;
};

/// Everything that one tick changes.
struct Commit {
    Progress progress;
    LastReply last_reply;
    bool run_is_new = false;
    std::vector<QueueOutcome> queue;
    std::vector<StoredAccount> accounts;
    std::vector<StoredObject> objects;
    std::vector<Event> events;
    /// Each with the later events of its request.
    std::vector<std::pair<AccountId, Seq>> bounced;
    std::vector<Timer> timers_set;
    std::vector<std::int64_t> timers_done;
    rates::Tally rolls;
    /// False for a tick of heel's own clock in which the game showed no sign of life.
    bool renews_lease = true;
    /// Of this tick's logins.
    std::vector<std::pair<AccountId, std::string>> display_names;
};

/// Where one world keeps what must outlive the process. Any call but `abandon` may throw StoreUnavailable.
/// Calls come one at a time.
class Store {
public:
    virtual ~Store() = default;

    /// Takes the world for this process and reads it. Called again after any failure.
    virtual Snapshot open() = 0;
    /// Between ticks: shows that this process is alive, and finds out whether the store is.
    virtual void keep_alive() {}

    /// Announces the arguments of the next `load` and `used_ids`, so that a server can work on them while
    /// heel moves the followers.
    virtual void prefetch(const LoadQuery& /*query*/, const RequestIds& /*ids*/) {}
    /// Begins a tick's transaction, which `commit` or `abandon` ends.
    virtual Loaded load(const LoadQuery& query) = 0;
    /// Those of them that the run has used up.
    virtual RequestIds used_ids(const RequestIds& ids) = 0;
    /// `logins` are sorted, each once.
    virtual Claimed claim(const std::vector<Arrival>& logins) = 0;
    /// Each is new to the run. They are used up if the tick commits.
    virtual void use_up(const RequestIds& ids) = 0;
    /// Announces the argument of the next `commit`, so that a server can work on it while heel writes the
    /// reply.
    virtual void begin_commit(const Commit& /*commit*/) {}
    virtual void commit(const Commit& commit) = 0;
    virtual void abandon() noexcept = 0;
    /// Between ticks: stores `is_rewound`, `rewound_runs` and `last_id`, so that a restart does not forget
    /// them.
    virtual void note_rewind(const Progress& /*progress*/) {}

    /// How many exchanges with a server the committed ticks have taken.
    virtual std::int64_t round_trips() const { return 0; }
};

}  // namespace heel::world
