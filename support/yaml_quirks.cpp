#include "support/yaml_quirks.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "support/line_reader.hpp"
#include "support/text.hpp"

namespace heel {
namespace {

/// Only where a space is syntax. Within a value, it may be meant.
std::string with_ordinary_spaces(std::string_view line) {
    const std::size_t indent = std::min(line.find_first_not_of(" -\u00A0"), line.size());
    std::string rest(line.substr(indent));
    // Only the colon that ends the line's first key.
    const std::size_t colon = rest.find(':');
    const std::string_view key = std::string_view(rest).substr(0, colon);
    if (colon != std::string::npos && std::ranges::count(key, '"') % 2 == 0 &&
        std::ranges::count(key, '\'') % 2 == 0 &&
        rest.compare(colon + 1, no_break_space.size(), no_break_space) == 0) {
        rest = fmt::format("{}: {}", key, rest.substr(colon + 1 + no_break_space.size()));
    }
    return replace_all(line.substr(0, indent), no_break_space, " ") + rest;
}

/// Of a \uXXXX at the start, or else 0.
std::uint32_t escaped_unit(std::string_view text) {
    std::uint32_t unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u")) {
        std::from_chars(&text[2], &text[2] + 4, unit, 16);
    }
    return unit;
}

/// JSON escapes a character beyond U+FFFF as two surrogates, and YAML as one number.
std::string with_surrogates_joined(std::string_view line) {
    std::string joined;
    for (bool quoted = false; !line.empty();) {
        quoted = quoted != (line.front() == '"');
        const std::uint32_t high = quoted ? escaped_unit(line) : 0;
        const std::uint32_t low = high >> 10 == 0x36 ? escaped_unit(line.substr(6)) : 0;
        const bool is_pair = low >> 10 == 0x37;
        const std::string_view piece = line.substr(0, is_pair ? 12 : line.front() == '\\' ? 2 : 1);
        joined += is_pair ? fmt::format("\\U{:08X}", 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)))
                          : std::string(piece);
        line.remove_prefix(piece.size());
    }
    return joined;
}

}  // namespace

bool is_json(const std::vector<std::string>& lines) {
    const auto first = std::ranges::find_if_not(lines, is_json_aside);
    return first != lines.end() && trim(*first).find_first_of("{[") == 0;
}

bool is_indented_by_tab(const std::string& line) {
    return !trim(line).empty() && line[line.find_first_not_of(' ')] == '\t';
}

std::string as_plain_yaml(std::vector<std::string> lines) {
    const bool json = is_json(lines);
    for (std::string& line : lines) {
        if (json ? is_json_aside(line) : is_aside(line)) {
            line.clear();
        }
        line = with_ordinary_spaces(line);
        if (line.find("\\u") != std::string::npos) {
            line = with_surrogates_joined(line);
        }
    }
    return join(lines, "\n") + '\n';
}

}  // namespace heel
