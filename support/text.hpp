#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heel {

/// Lowers ASCII letters only, whatever the locale.
std::string lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "Vet'ion Jr." gives {"vetion", "jr"}.
std::vector<std::string> words(std::string_view text);
/// "Vet'ion Jr." gives "vetion-jr".
std::string slug(std::string_view text);
/// "Vet'ion Jr." gives "vetionjr": the form in which typed names are compared.
std::string squash(std::string_view text);

/// The whole text as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The same, but also with the thousands separators that people type: 3,000 or 3_000 or 3 000.
std::optional<std::int64_t> parse_grouped_integer(std::string_view text);
/// A finite decimal number, such as 1.5 or 1e9.
std::optional<double> parse_number(std::string_view text);
/// A number and its unit: 600ms, 1.5s, 2m, 1h or 30d.
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);
/// Whether it is a day of the calendar, written as 2019-01-19.
bool is_iso_date(std::string_view text);
/// 1234567 gives "1,234,567".
std::string grouped(std::int64_t number);
std::string plural(std::string_view noun);
/// "1 pet", "2 catches".
std::string counted(std::size_t count, std::string_view noun);

bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
/// Valid UTF-8 in which control characters and stray bytes are spelled out, so that a terminal obeys none.
std::string printable(std::string_view text);
/// A user's text for a message: printable, in quotes, and cut short if long.
std::string quote(std::string_view text);

/// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates);
/// "; did you mean "x"?", or nothing.
std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates);

}  // namespace heel
