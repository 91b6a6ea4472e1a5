#pragma once

#include "db/records/staff.hpp"
#include "db/tick/world_lock.hpp"

/// Reading heel.events newest first, as staff do.
namespace heel::db {

/// A column of a timestamp, as ISO 8601 in UTC.
std::string utc_text(std::string_view timestamp);
/// The columns of a EventDetails, of `events`, which may be a subquery of that name.
std::string event_details();

HistoryPage read_history(Connection& connection, const WorldIdentity& world, const Range& range,
                         const std::vector<std::string>& kinds);
std::optional<PastLoss> last_loss(Connection& connection, const std::string& realm,
                                  const world::AccountId& account, const world::PetKind& pet);

}  // namespace heel::db
