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
/// The text before a time of day, such as "Jan 5, 2020" of "Jan 5, 2020, 3:04:05 PM".
std::string_view without_time(std::string_view typed);
/// The days that a text may mean, in order. It may also be a Unix time, in seconds or milliseconds.
std::vector<std::string> possible_days(std::string_view typed);
std::string day_before(std::string_view date);

}  // namespace heel
