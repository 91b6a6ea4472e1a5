#pragma once

#include "db/connection.hpp"
#include "rates/tally.hpp"

namespace heel::db {

/// One statement, within the tick's transaction.
void add_roll_counts(Connection& connection, const std::string& world, const rates::Tally& tally);
/// Of one world, or of all.
rates::Tally read_roll_counts(Connection& connection, const std::optional<std::string>& world);

}  // namespace heel::db
