#pragma once

#include "db/connection.hpp"
#include "db/records/staff.hpp"

/// The stored side of staff's `erase`. A long history is hidden at once, and deleted in batches.
namespace heel::db {

/// A condition on a row of `events`: no erasure has hidden it.
inline const std::string is_shown = R"(NOT events.is_erased AND NOT EXISTS (
    SELECT FROM heel.staff_actions AS erased
    WHERE erased.account = events.account AND erased.realm = events.realm AND erased.erasing_through >= events.seq AND events.seq > 0))";

/// Clears the account's texts from every table, and hides its history. `row` is the erasure in the staff log.
/// The caller has a transaction open.
void erase_texts(Connection& connection, const std::string& realm, const world::AccountId& account,
                 std::int64_t row);
/// True if there may be more.
bool erase_next_batch(Connection& connection, const std::string& realm);
Erasures read_erasures(Connection& connection, const std::string& realm, std::optional<std::int64_t> after);

}  // namespace heel::db
