#pragma once

#include "db/world_lock.hpp"
#include "service/staff_records.hpp"

/// heel.staff_actions, and staff's side of heel.queue. service::StaffRecords says what each does.
namespace heel::db {

std::vector<service::WaitingRow> read_waiting(Connection& connection, const std::string& realm,
                                              const service::Range& range);
std::vector<service::StaffLogEntry> read_staff_log(Connection& connection, const std::string& realm,
                                                   const service::Range& range);
std::optional<std::int64_t> find_repeated_action(Connection& connection, const std::string& realm,
                                                 const wire::StaffRequest& request);
/// The caller has a transaction open.
std::int64_t submit_staff_action(Connection& connection, const WorldIdentity& world,
                                 wire::StaffRequest request);
void route_staff_rows(Connection& connection, const std::string& realm);

}  // namespace heel::db
