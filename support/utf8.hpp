#pragma once

#include <string>
#include <string_view>

/// Text that may not be what it claims.
namespace heel {

bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
/// Valid UTF-8 in which control characters and stray bytes are spelled out, so that a terminal obeys none.
std::string printable(std::string_view text);

}  // namespace heel
