#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

/// Numbers, times and dates as people type them.
namespace heel {

/// The whole text as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The same, but also with the thousands separators that people type: 3,000 or 3_000 or 3 000.
std::optional<std::int64_t> parse_grouped_integer(std::string_view text);
/// A whole number as a spreadsheet may have written it: 13322, "13,322", 13322.0 or 1.3322E+4.
/// Not 13.322 or 1.000, which some write for thousands.
std::optional<std::int64_t> parse_cell_integer(std::string_view cell);
/// A finite decimal number, such as 1.5 or 1e9.
std::optional<double> parse_number(std::string_view text);
/// A number and its unit: 600ms, 1.5s, 2m, 1h or 30d.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);
/// Whether it is a day of the calendar, written as 2019-01-19.
bool is_iso_date(std::string_view text);

}  // namespace heel
