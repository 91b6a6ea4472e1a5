#pragma once

#include "rates/tally.hpp"
#include "rates/world_rates.hpp"

namespace heel::rates {

struct RollLog {
    Tally tally;
    /// How many rows had no count of rolls, and so were taken for one each.
    std::int64_t single_rolls = 0;
};

/// Streams a log of CSV, JSON Lines or a JSON array, of totals or of one roll a row, and adds it up at the
/// world's rates. Any row that cannot be read is an Error that names its line, since a verdict on the rest
/// would be a guess.
RollLog read_roll_log(const std::filesystem::path& path, const WorldRates& world);

}  // namespace heel::rates
