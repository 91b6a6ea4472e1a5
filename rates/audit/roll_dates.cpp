#include "rates/audit/roll_dates.hpp"

#include <ranges>

#include "support/dates.hpp"

namespace heel::rates::roll_log {

void RollDate::read(std::string_view typed, bool must_be_date) {
    constexpr std::size_t most_days = 4096;
    if (remembered_.size() == most_days) {
        remembered_.clear();
    }
    typed_ = typed;
    must_be_date_ = must_be_date;
    const auto [entry, is_new] = remembered_.try_emplace(without_time(typed));
    if (is_new) {
        entry->second = possible_days(entry->first);
    }
    days_ = typed.empty() ? nullptr : &entry->second;
}

bool RollDate::is_before(const std::string& day) const {
    if (days_ == nullptr || (days_->empty() && !must_be_date_)) {
        return false;
    }
    const bool is_clear = !days_->empty() && (days_->back() < day || day <= days_->front());
    return (is_clear ? days_->back() : only_day(typed_, *days_)) < day;
}

DatedRate RollDate::rate_of(const Rate& rate) const {
    DatedRate dated{&rate, &rate};
    for (const auto& entry : rate.changes | std::views::reverse) {
        const Change& change = entry.change;
        if (!entry.affects_chance || !is_before(change.date)) {
            continue;
        }
        dated.earliest = entry.earlier.get();
        if (!change.is_range || (change.not_before && is_before(*change.not_before))) {
            dated.latest = dated.earliest;
        }
    }
    return dated;
}

}  // namespace heel::rates::roll_log
