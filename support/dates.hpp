#pragma once

#include <string>
#include <string_view>

/// Days of the calendar. They are held as 2019-01-19, so they compare as text.
namespace heel {

bool is_iso_date(std::string_view text);
/// Reads 2019-01-19, 2019/1/19, 19.1.2019, 19 January 2019 or Jan 19, 2019. Anything else is a BadInput, and
/// so is 1/2/2019, which may be either of two days.
std::string parse_date(std::string_view typed);
std::string day_before(std::string_view date);

}  // namespace heel
