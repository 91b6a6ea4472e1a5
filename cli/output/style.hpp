#pragma once

#include <cstdio>
#include <string>

/// The one place that decides whether a terminal's escapes are used.
namespace heel::cli {

/// True if the stream is a terminal other than a dumb one, and NO_COLOR is not set.
bool takes_escapes(std::FILE* stream);

/// The values are the style codes of ECMA-48.
enum class Style : unsigned char { bold = 1, red = 31, yellow = 33 };

/// Returns the text unchanged unless `stream` takes escapes.
std::string styled(std::string_view text, Style style, std::FILE* stream);

}  // namespace heel::cli
