#pragma once

#include "db/connection.hpp"
#include "rates/chance/tally.hpp"

namespace heel::db {

/// Of one world, or of all.
rates::Tally read_roll_counts(Connection& connection, const std::optional<std::string>& world);

}  // namespace heel::db
