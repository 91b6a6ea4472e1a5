#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace heel::rates {

struct RollCount {
    std::int64_t rolls = 0;
    /// Every lucky roll, whether the pet was received, a duplicate, or found no room.
    std::int64_t drops = 0;
    /// The sum over the rolls of how far the chance was above 1 in the N that they are counted under.
    double deviation = 0;
    /// The sum of the squares of the same.
    double squared_deviation = 0;

    RollCount& operator+=(const RollCount& other) {
        rolls += other.rolls;
        drops += other.drops;
        deviation += other.deviation;
        squared_deviation += other.squared_deviation;
        return *this;
    }
    bool operator==(const RollCount&) const = default;
};

/// Rolls are counted by source, and within it by the N of the 1 in N that was rolled at. For a fraction, a
/// formula or a boost, N is rounded to two digits, so that the number of entries is bounded.
using Tally = std::map<std::string, std::map<std::int64_t, RollCount>>;

}  // namespace heel::rates
