#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The pieces that messages are made of.
namespace heel {

/// 1234567 gives "1,234,567".
std::string grouped(std::int64_t number);
std::string plural(std::string_view noun);
/// "1 pet", "2 catches".
std::string counted(std::size_t count, std::string_view noun);
/// "a, b and c".
std::string listed(std::span<const std::string> parts);
/// A user's text for a message: printable, in quotes, and cut short if long.
std::string quote(std::string_view text);

/// The candidate that `typed` is most likely a misspelling of, if any is close.
std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates);
/// "; did you mean "x"?" for the nearest candidate, or else the only one that has that word. Or nothing.
std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates);
/// "must be one of a, b, not "c"", and what may have been meant.
std::string must_be_one_of(std::span<const std::string> choices, std::string_view typed);

}  // namespace heel
