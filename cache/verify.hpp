#pragma once

#include "cache/cache.hpp"

namespace heel::cache {

struct ArchiveHealth {
    int archive = 0;
    /// The groups that the reference table lists. In a player's cache, most were never downloaded.
    std::size_t listed = 0;
    std::size_t stored = 0;
    std::size_t good = 0;
    /// Stored, but with no entry in a reference table to check them against.
    std::size_t unchecked = 0;
    std::vector<std::string> problems;
};

/// Checks the CRC of every stored group.
std::vector<ArchiveHealth> verify(const Cache& cache);

}  // namespace heel::cache
