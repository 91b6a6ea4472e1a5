#pragma once

#include "service/world/store.hpp"

/// What readers ask of a world's stored side.
namespace heel::db {

struct AccountRecord {
    /// The world in which the account is online.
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
    /// A durable event is "pending" until a login's `applied` has passed it, and then "saved", unless it
    /// "bounced".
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
    /// The rows that wait for a login, in the whole realm.
    std::int64_t waiting = 0;
};

}  // namespace heel::db
