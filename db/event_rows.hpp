#pragma once

#include "db/world_lock.hpp"

namespace heel::db {

/// Adds a tick's events to heel.events, notifies listeners, and marks the events that have bounced.
void write_events(Connection& connection, const WorldIdentity& world, const world::Commit& commit);

}  // namespace heel::db
