#include "support/dates.hpp"

#include <chrono>
#include <ctime>
#include <optional>
#include <set>

#include "support/error.hpp"
#include "support/numbers.hpp"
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

std::string_view without_time(std::string_view typed) {
    const std::size_t colon = typed.find(':');
    const std::size_t end = colon == std::string_view::npos ? colon : typed.find_last_of(" T", colon);
    if (end == std::string_view::npos) {
        return typed;
    }
    return typed.substr(0, typed.find_last_not_of(" ,", end - (end > 0 ? 1 : 0)) + 1);
}

std::vector<std::string> possible_days(std::string_view typed) {
    if (const auto number = parse_integer(typed); number > 0 && (typed.size() == 10 || typed.size() == 13)) {
        const std::chrono::sys_seconds time(std::chrono::seconds(*number / (typed.size() == 13 ? 1000 : 1)));
        return {iso_text(std::chrono::floor<std::chrono::days>(time))};
    }
    const std::string text = replace_all(replace_all(tidy(without_time(typed)), "/", "-"), ".", "-");
    std::set<std::string> days;
    for (const char* format :
         {"%F", "%d-%m-%Y", "%m-%d-%Y", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y", "%b %d %Y"}) {
        if (const std::optional<Day> day = read_day(text, format)) {
            days.insert(iso_text(*day));
        }
    }
    return {days.begin(), days.end()};
}

std::string parse_date(std::string_view typed) {
    const std::vector<std::string> days = possible_days(typed);
    if (days.empty()) {
        fail_as<BadInput>("{} is not a date such as 2019-01-19", quote(typed));
    }
    if (days.size() > 1) {
        fail_as<BadInput>("{} is ambiguous, as the day or the month may come first; write {} or {}",
                          quote(typed), days.front(), days.back());
    }
    return days.front();
}

std::string day_before(std::string_view date) {
    return iso_text(std::chrono::sys_days(read_day(std::string(date), "%F").value()) - std::chrono::days(1));
}

}  // namespace heel
