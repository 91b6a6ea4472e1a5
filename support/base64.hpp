#pragma once

#include <string>
#include <string_view>

namespace heel {

std::string to_base64(std::string_view bytes);
/// Throws an Error if the text is not base64.
std::string from_base64(std::string_view text);

}  // namespace heel
