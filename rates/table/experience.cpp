#include "rates/table/experience.hpp"

#include <algorithm>
#include <cmath>

#include "rates/table/rate_table.hpp"

namespace heel::rates {
namespace {

/// Level L takes a quarter of the sum of floor(l + 300 x 2^(l / 7)) over the levels below it, rounded down.
/// Source: https://oldschool.runescape.wiki/w/Experience (an undated stored copy).
const std::array<std::int64_t, max_level> thresholds = [] {
    std::array<std::int64_t, max_level> table{};
    std::int64_t points = 0;
    for (int level = 1; level < max_level; ++level) {
        points += static_cast<std::int64_t>(level + 300 * std::exp2(level / 7.0));
        table[level] = points / 4;
    }
    return table;
}();

}  // namespace

std::int64_t xp_for_level(int level) {
    return thresholds.at(level - 1);
}

int level_at(std::int64_t xp) {
    return static_cast<int>(std::ranges::upper_bound(thresholds, xp) - thresholds.begin());
}

}  // namespace heel::rates
