#pragma once

#include <cstdint>

namespace heel::rates {

/// The game's table: 83 for level 2, and 13,034,431 for level 99.
std::int64_t xp_for_level(int level);
int level_at(std::int64_t xp);

}  // namespace heel::rates
