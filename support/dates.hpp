#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Days of the calendar. They are held as 2019-01-19, so they compare as text.
namespace heel {

bool is_iso_date(std::string_view text);
/// Reads 2019-01-19, 2019/1/19, 19.1.2019, 19 January 2019 or Jan 19, 2019. Anything else is a BadInput, and
/// so is 1/2/2019, which may be either of two days.
std::string parse_date(std::string_view typed);
/// Leaves out a time of day and its zone, so that "Sun Jan 05 03:04:05 UTC 2020" gives "Sun Jan 05 2020".
std::string without_time(std::string_view typed);
/// The days that a log's date may mean, in order. Besides what `parse_date` reads, it may have a weekday or a
/// year of two digits, or be a Unix time in seconds or milliseconds.
std::vector<std::string> possible_days(std::string_view typed);
/// Throws a BadInput about `typed` unless there is exactly one.
std::string only_day(std::string_view typed, const std::vector<std::string>& days);
std::string day_before(std::string_view date);

}  // namespace heel
