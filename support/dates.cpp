#include "support/dates.hpp"

#include <chrono>
#include <ctime>
#include <optional>
#include <set>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel {
namespace {

using Day = std::chrono::year_month_day;

std::optional<Day> read_day(const std::string& text, const char* format) {
    std::tm fields{};
    const char* end = ::strptime(text.c_str(), format, &fields);
    const Day day = std::chrono::year(1900 + fields.tm_year) / (fields.tm_mon + 1) / fields.tm_mday;
    // "%Y" also takes two digits, which would make 19/1/10 a day of the year 19.
    return end == text.c_str() + text.size() && day.ok() && fields.tm_year >= 0 ? std::optional(day)
                                                                                : std::nullopt;
}

std::string iso_text(Day day) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                       static_cast<unsigned>(day.day()));
}

}  // namespace

bool is_iso_date(std::string_view text) {
    const std::optional<Day> day = read_day(std::string(text), "%F");
    return day && iso_text(*day) == text;
}

std::string parse_date(std::string_view typed) {
    const std::string text = replace_all(replace_all(tidy(typed), "/", "-"), ".", "-");
    std::set<std::string> days;
    for (const char* format : {"%F", "%F %T", "%FT%T", "%FT%TZ", "%d-%m-%Y", "%m-%d-%Y", "%d %b %Y",
                               "%d-%b-%Y", "%b %d, %Y", "%b %d %Y"}) {
        if (const std::optional<Day> day = read_day(text, format)) {
            days.insert(iso_text(*day));
        }
    }
    if (days.empty()) {
        fail_as<BadInput>("{} is not a date such as 2019-01-19", quote(typed));
    }
    if (days.size() > 1) {
        fail_as<BadInput>("{} is ambiguous, as the day or the month may come first; write {} or {}",
                          quote(typed), *days.begin(), *days.rbegin());
    }
    return *days.begin();
}

std::string day_before(std::string_view date) {
    return iso_text(std::chrono::sys_days(read_day(std::string(date), "%F").value()) - std::chrono::days(1));
}

}  // namespace heel
