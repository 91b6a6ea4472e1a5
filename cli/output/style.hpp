#pragma once

#include <cstdio>
#include <string>

/// The one place that decides whether a terminal's escapes are used.
namespace heel::cli {

/// It is a terminal, not a dumb one, and NO_COLOR is not set.
bool takes_escapes(std::FILE* stream);

/// By their numbers in ECMA-48.
enum class Style : unsigned char { bold = 1, red = 31, yellow = 33 };

/// For that stream.
std::string styled(std::string_view text, Style style, std::FILE* stream);

}  // namespace heel::cli
