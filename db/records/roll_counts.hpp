#pragma once

#include "db/connection.hpp"
#include "rates/chance/tally.hpp"

namespace heel::db {

/// Counts the rolls of every world if none is named.
rates::Tally read_roll_counts(Connection& connection, const std::optional<std::string>& world);

}  // namespace heel::db
