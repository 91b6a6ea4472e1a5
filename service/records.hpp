#pragma once

#include <chrono>

#include "service/staff_records.hpp"
#include "service/world/store.hpp"

namespace heel::service {

struct AccountRecord {
    /// Where it is online.
    std::optional<std::string> world;
    world::Seq seq = 0;
    json::value state;
    std::optional<std::string> display_name;
};

/// What the store knows of an event besides what the game was told.
struct EventDetails {
    std::string at;
    std::string world;
    std::string cause;
    /// Of a durable event: "pending" until a login's `applied` has passed it, then "saved"; or "bounced".
    std::optional<std::string> delivery;
    std::optional<std::string> queued_by;
};
BOOST_DESCRIBE_STRUCT(EventDetails, (), (at, world, cause, delivery, queued_by))

struct EventPage {
    std::vector<std::pair<std::string, EventDetails>> events;
    /// What to ask for events after, the next time.
    std::int64_t next = 0;
    /// Some that belong here have been pruned.
    bool missed = false;
};

struct QueueDepth {
    std::int64_t due = 0;
    /// For a login, in the whole realm.
    std::int64_t waiting = 0;
};

struct Retention {
    std::chrono::milliseconds request_ids = std::chrono::hours(24);
    std::chrono::milliseconds events = std::chrono::days(90);
    /// Of the events that only say something: messages, dialogue and refusals.
    std::chrono::milliseconds messages = std::chrono::days(7);

    std::chrono::milliseconds queued_ids() const { return std::max(request_ids, events); }
};

/// A world's stored side, apart from its tick, so that nothing here can hold the tick up. Any call may throw
/// world::StoreUnavailable, and the next one tries afresh.
class Records : public StaffRecords {
public:
    /// All or none. Returns their rows. With no `queued_by`, the database's role is recorded.
    virtual std::vector<std::int64_t> enqueue(const std::vector<std::string>& requests,
                                              const std::string& queued_by) = 0;
    virtual QueueDepth queue_depth() = 0;

    virtual std::optional<AccountRecord> account(const world::AccountId& id) = 0;
    /// In any world of the realm, by seq.
    virtual EventPage account_events(const world::AccountId& id, world::Seq after, std::int64_t most) = 0;
    virtual EventPage world_events(std::int64_t after, std::int64_t most) = 0;
    /// The newest of these types, oldest first, from among the world's recent events.
    virtual EventPage latest_events(const std::vector<std::string>& types, std::int64_t most) = 0;
    virtual rates::Tally roll_counts() = 0;

    /// Deletes one batch of what is older than that. True if there may be more.
    virtual bool prune(const Retention& keep) = 0;
};

}  // namespace heel::service
