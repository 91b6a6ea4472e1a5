#pragma once

#include "db/world_lock.hpp"
#include "service/staff_records.hpp"

/// Reading heel.events newest first, as staff do.
namespace heel::db {

/// A column of a timestamp, as ISO 8601 in UTC.
std::string utc_text(std::string_view timestamp);
/// The columns of a service::EventDetails, of `events`, which may be a subquery of that name.
std::string event_details();

service::HistoryPage read_history(Connection& connection, const WorldIdentity& world,
                                  const service::Range& range, const std::vector<std::string>& kinds);
std::optional<service::PastLoss> last_loss(Connection& connection, const std::string& realm,
                                           const world::AccountId& account, const world::PetKind& pet);

}  // namespace heel::db
