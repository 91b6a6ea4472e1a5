#include "service/http/target.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::http {
namespace {

namespace urls = boost::urls;

/// Clients send characters such as [ and | unescaped, which RFC 3986 forbids and release 1.0.0 accepted.
std::string with_raw_characters_escaped(std::string_view target) {
    constexpr auto allowed = urls::pchars + urls::grammar::lut_chars("/?");
    // Boost.URL always escapes %, but here each one already begins an escape.
    return replace_all(urls::encode(target, allowed), "%25", "%");
}

std::string checked_text(std::string text) {
    if (!is_utf8(text) || text.find('\0') != std::string::npos) {
        fail_as<BadInput>("{} is not UTF-8 text", quote(text));
    }
    return text;
}

}  // namespace

Target Target::parse(std::string_view target) {
    const std::string escaped = with_raw_characters_escaped(target);
    const auto url = urls::parse_origin_form(escaped);
    if (!url) {
        fail_as<BadInput>("{} must begin with /, and have two hexadecimal digits after each %",
                          quote(target));
    }
    Target parsed;
    for (const std::string& segment : url->segments()) {
        if (!segment.empty()) {
            parsed.segments.push_back(checked_text(segment));
        }
    }
    urls::encoding_opts as_form;
    as_form.space_as_plus = true;
    for (const auto& parameter : url->encoded_params()) {
        if (parameter.key.empty() && !parameter.has_value) {
            continue;
        }
        const std::string name = checked_text(parameter.key.decode(as_form));
        if (!parsed.query.emplace(name, checked_text(parameter.value.decode(as_form))).second) {
            fail_as<BadInput>("the parameter {} is given twice", quote(name));
        }
    }
    return parsed;
}

}  // namespace heel::http
