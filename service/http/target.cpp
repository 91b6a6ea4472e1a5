#include "service/http/target.hpp"

#include <algorithm>
#include <charconv>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::http {
namespace {

std::string unescape(std::string_view escaped) {
    std::string text;
    for (std::size_t i = 0; i < escaped.size(); ++i) {
        if (escaped[i] != '%') {
            text += escaped[i];
            continue;
        }
        std::uint8_t byte = 0;
        const char* digits = &escaped[i] + 1;
        if (escaped.size() - i < 3 || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
            fail("{} has a % that is not followed by two hexadecimal digits", quote(escaped));
        }
        text += static_cast<char>(byte);
        i += 2;
    }
    if (!is_utf8(text) || text.find('\0') != std::string::npos) {
        fail("{} is not UTF-8 text", quote(escaped));
    }
    return text;
}

}  // namespace

Target Target::parse(std::string_view target) {
    const std::size_t mark = std::min(target.find('?'), target.size());
    Target parsed;
    for (const std::string& segment : split(target.substr(0, mark), '/')) {
        if (!segment.empty()) {
            parsed.segments.push_back(unescape(segment));
        }
    }
    for (std::string pair : split(target.substr(std::min(mark + 1, target.size())), '&')) {
        std::ranges::replace(pair, '+', ' ');
        if (const std::size_t equals = std::min(pair.find('='), pair.size()); !pair.empty()) {
            const std::string name = unescape(pair.substr(0, equals));
            if (!parsed.query.emplace(name, unescape(pair.substr(std::min(equals + 1, pair.size()))))
                     .second) {
                fail("the parameter {} is given twice", quote(name));
            }
        }
    }
    return parsed;
}

}  // namespace heel::http
