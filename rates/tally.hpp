#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace heel::rates {

struct RollCount {
    std::int64_t rolls = 0;
    /// Every lucky roll, whether the pet was received, a duplicate, or found no room.
    std::int64_t drops = 0;

    bool operator==(const RollCount&) const = default;
};

/// By source, and within it by the N of the 1 in N that was rolled at.
using Tally = std::map<std::string, std::map<std::int64_t, RollCount>>;

}  // namespace heel::rates
