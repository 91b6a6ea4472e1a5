#pragma once

#include <string_view>

namespace heel::cli {

/// Results. A failed write, as on a full disk, is an Error.
void print(std::string_view text);
void flush();

void print_to_stderr(std::string_view text);
/// One line on stderr, with anything that a terminal would obey spelled out.
void warn(std::string_view message);
/// Prints the message that ends a command on stderr.
void complain(std::string_view message);

}  // namespace heel::cli
