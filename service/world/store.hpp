#pragma once

#include <set>

#include "rates/tally.hpp"
#include "service/world/messages.hpp"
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
};

/// What has to be said again if the last tick is sent again after a restart.
struct LastReply {
    std::vector<std::string> events;
    /// Without places. Every other follower is announced anew in any case.
    std::vector<FollowerUpdate> despawns;
};

struct StoredAccount {
    AccountId id;
    bool online = false;
    Seq seq = 0;
    /// The highest `applied` of any login.
    Seq acknowledged = 0;
    std::optional<FollowerId> follower;
    /// The rule set's document; null for a new account.
    json::value state;
    /// The durable events past `acknowledged` that were not bounced. Read, never written: they are events.
    std::vector<Event> pending;
};

/// Something that a rule set asked to be woken for, such as a corpse.
struct Timer {
    std::int64_t id = 0;
    Clock due = 0;
    /// The request that set it, which keys its dice and is named in its events.
    std::string run;
    std::string request;
    json::value state;
};

struct Snapshot {
    Progress progress;
    LastReply last_reply;
    std::vector<StoredAccount> online;
    std::vector<Timer> timers;
};

struct LoadQuery {
    /// The clock that the world believes is stored.
    Clock clock = 0;
    std::string run;
    bool run_is_new = false;
    std::vector<std::string> request_ids;
    /// Sorted, each once.
    std::vector<AccountId> logins;
};

struct Loaded {
    /// The new run is one that this world has seen end.
    bool run_has_ended = false;
    std::set<std::string> applied_ids;
    /// Taken by another world while this one was silent.
    std::vector<AccountId> evicted;
    /// The logins that are this world's to take. The others are online elsewhere.
    std::vector<StoredAccount> claimed;
};

/// Everything that one tick changes.
struct Commit {
    Progress progress;
    LastReply last_reply;
    bool run_is_new = false;
    std::vector<std::string> request_ids;
    std::vector<StoredAccount> accounts;
    /// Those that have a seq.
    std::vector<Event> events;
    std::vector<std::pair<AccountId, Seq>> bounced;
    std::vector<Timer> timers_set;
    std::vector<std::int64_t> timers_done;
    rates::Tally rolls;
};

/// Where one world keeps what must outlive the process. Any call but `abandon` may throw StoreUnavailable.
class Store {
public:
    virtual ~Store() = default;

    /// Takes the world for this process and reads it. Called again after any failure.
    virtual Snapshot open() = 0;
    /// Begins a tick's transaction, which `commit` or `abandon` ends.
    virtual Loaded load(const LoadQuery& query) = 0;
    virtual void commit(const Commit& commit) = 0;
    virtual void abandon() noexcept = 0;

    /// Any account of the realm, online or not.
    virtual std::optional<json::value> account_state(const AccountId& account) = 0;
};

}  // namespace heel::world
