#include "support/utf8.hpp"

#include <algorithm>
#include <memory>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace heel {
namespace {

/// The length of the UTF-8 sequence that `text` starts with, or 0 if it is not a valid one.
std::size_t sequence_length(std::string_view text) {
    namespace utf = boost::locale::utf;
    const char* const start = std::to_address(text.begin());
    const char* next = start;
    const utf::code_point point = utf::utf_traits<char>::decode(next, start + text.size());
    return point == utf::illegal || point == utf::incomplete ? 0 : next - start;
}

bool is_control(std::string_view sequence) {
    const auto lead = static_cast<unsigned char>(sequence.front());
    return lead < 0x20 || lead == 0x7F || (lead == 0xC2 && static_cast<unsigned char>(sequence[1]) < 0xA0);
}

}  // namespace

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = sequence_length(text);
        if (length == 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

void append_utf8(std::string& text, char32_t code_point) {
    boost::locale::utf::utf_traits<char>::encode(code_point, std::back_inserter(text));
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t length = sequence_length(text);
        const std::string_view sequence = text.substr(0, std::max<std::size_t>(length, 1));
        if (length == 0 || is_control(sequence)) {
            for (const char c : sequence) {
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
            }
        } else {
            result += sequence;
        }
        text.remove_prefix(sequence.size());
    }
    return result;
}

}  // namespace heel
