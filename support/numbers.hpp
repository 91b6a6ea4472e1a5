#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Numbers and times as people type them.
namespace heel {

/// Reads the whole text as an integer.
std::optional<std::int64_t> parse_integer(std::string_view text, int base = 10);
/// Reads the whole text as a decimal integer from 0 to 2^64 - 1.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);
/// Reads a decimal integer that may have the thousands separators that people type: 3,000 or 3_000 or 3 000.
std::optional<std::int64_t> parse_grouped_integer(std::string_view text);
/// Reads a whole number as a spreadsheet may have written it: 13322, "13,322", 13322.0, "13322,00" or
/// 1.3322E+4. It refuses 13.322 and "1,00", because their marks mean different things in different countries.
std::optional<std::int64_t> parse_cell_integer(std::string_view cell);
/// Returns a clause to end an error message with if the cell is ambiguous, as "1,00" and "2.015" are, and
/// otherwise "".
std::string ambiguity_hint(std::string_view cell);
/// A finite decimal number, such as 1.5 or 1e9.
std::optional<double> parse_number(std::string_view text);
/// A number and its unit: 600ms, 1.5s, 2m, 1h or 30d.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);

}  // namespace heel
