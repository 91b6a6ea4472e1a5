#pragma once

#include "db/connection.hpp"
#include "service/world/store.hpp"

/// The tick's side of heel.queue. Each runs within the tick's transaction.
namespace heel::db {

/// The SQL for world::QueueRow::identity.
inline constexpr std::string_view identity_of_row =
    "world || coalesce('/' || request_id, ' ' || number || ' ' || date_part('epoch', at))";

Connection::Result ask_for_due_rows(Connection& connection, const std::string& world);
/// `accounts` is a column of names.
Connection::Result ask_for_waiting_rows(Connection& connection, const std::string& realm,
                                        const Parameter& accounts);
// These two read a row of either answer.
world::QueueRow to_queue_row(const Row& row);
const std::string& waits_for(const Row& row);

/// If a row that was applied has been cancelled meanwhile, the commit throws SerializationFailure.
void settle_rows(Connection& connection, const std::string& world,
                 const std::vector<world::QueueOutcome>& outcomes);

}  // namespace heel::db
