#pragma once

#include "db/connection.hpp"
#include "service/world/store.hpp"

/// The tick's side of heel.queue. Each is one statement, within the tick's transaction.
namespace heel::db {

std::vector<world::QueueRow> due_rows(Connection& connection, const std::string& world);
/// `accounts` is a column of names, which the transaction has locked.
std::vector<world::QueueRow> rows_waiting_for(Connection& connection, const std::string& realm,
                                              const Parameter& accounts);
void settle_rows(Connection& connection, const std::string& world,
                 const std::vector<world::QueueOutcome>& outcomes);

}  // namespace heel::db
