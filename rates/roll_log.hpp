#pragma once

#include "rates/inputs.hpp"
#include "rates/tally.hpp"
#include "rates/world_rates.hpp"

namespace heel::rates {

/// Names, by the reason.
using PassedOver = std::map<std::string, std::vector<std::string>>;

struct RollLog {
    Tally tally;
    /// How many rows had no count of rolls, and so were taken for one each.
    std::int64_t single_rolls = 0;
    /// The sources that the world's era lacks, and that were taken from the other rates.
    std::set<std::string> later_sources;
    /// By source, what was assumed for rows that lack its formula's inputs.
    std::map<std::string, std::string> assumed;
    /// The names in a loot log whose kills cannot be judged.
    PassedOver passed_over;
};

/// Streams a log of CSV, JSON Lines or a JSON array, of totals or of one roll a row, or Loot Logger's files,
/// and adds it up at the world's rates. Any row that cannot be read is an Error that names its line, since a
/// verdict on the rest would be a guess.
///
/// If `for_later_sources` is given, a source that came after the world's era is taken from the rates that it
/// returns. `defaults` are the inputs of a row that gives none of its own.
RollLog read_roll_log(const std::filesystem::path& path, const WorldRates& world,
                      const std::function<const WorldRates&()>& for_later_sources = {},
                      const Inputs& defaults = {});

}  // namespace heel::rates
