#include "rates/running_counts.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::rates {

void RunningCounts::add(const std::string& series, std::int64_t count, std::size_t line) {
    constexpr std::size_t most_series = 4096;
    // Small batches are often one apart by chance.
    constexpr std::int64_t small_batch = 20;
    if (series_.size() >= most_series && !series_.contains(series)) {
        return;
    }
    Series& seen = series_.try_emplace(series, Series{line, count}).first->second;
    const std::int64_t last = seen.recent.front();
    const auto is_next_to = [&](std::int64_t other) { return std::abs(count - other) == 1; };
    if (seen.rows++ > 0) {
        seen.neighbours +=
            count == last + 1 || (count > small_batch && std::ranges::any_of(seen.recent, is_next_to)) ? 1
                                                                                                       : 0;
        seen.rises += count > last ? 1 : 0;
    }
    std::shift_right(seen.recent.begin(), seen.recent.end(), 1);
    seen.recent.front() = count;
}

void RunningCounts::check(const std::string& path, const std::string& heading, bool totals_may_rise) const {
    const Series* first = nullptr;
    for (const auto& [name, seen] : series_) {
        const std::int64_t steps = seen.rows - 1;
        const bool numbers_kills = 3 * seen.neighbours > 2 * steps && (steps > 1 || !totals_may_rise);
        const bool only_rises = !totals_may_rise && steps > 1 && seen.rises == steps;
        if ((numbers_kills || only_rises) && (first == nullptr || seen.first_line < first->first_line)) {
            first = &seen;
        }
    }
    if (first != nullptr) {
        fail_as<BadInput>(
            "{}:{}: {} looks like a running kill count, from {} to {}, which cannot be added up. If each row "
            "is one kill, "
            "leave that column out. If each row has a total of its own, call the column \"rolls\"",
            path, first->first_line, quote(heading), grouped(first->first), grouped(first->recent.front()));
    }
}

}  // namespace heel::rates
