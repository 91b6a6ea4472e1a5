#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace heel::rates {

/// Notices a column that has each kill's number, or a total so far, where an audit would add the rows up.
class RunningCounts {
public:
    /// `series` tells one source's and one player's rows from the others.
    void add(const std::string& series, std::int64_t count, std::size_t line);
    /// Throws a BadInput that names the cause if any series looks like one.
    void check(const std::string& path, const std::string& heading) const;

private:
    struct Series {
        std::size_t first_line = 0;
        std::int64_t first = 0;
        std::int64_t rows = 0;
        /// The rows that are one away from a recent row, and those above and below the last.
        std::int64_t neighbours = 0;
        std::int64_t rises = 0;
        std::int64_t falls = 0;
        /// Several players' rows may be mixed.
        std::array<std::int64_t, 8> recent{};
    };

    std::unordered_map<std::string, Series> series_;
};

}  // namespace heel::rates
