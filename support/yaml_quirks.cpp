#include "support/yaml_quirks.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "support/line_reader.hpp"
#include "support/text.hpp"

namespace heel {
namespace {

/// Text copied from a web page has no-break spaces. Those within a value are kept, as they may be meant.
std::string with_ordinary_spaces(std::string_view line) {
    const std::size_t indent = std::min(line.find_first_not_of(" -\u00A0"), line.size());
    std::string rest(line.substr(indent));
    // Only the first colon can end a key, since any later one is within the value.
    const std::size_t colon = rest.find(':');
    const std::string_view key = std::string_view(rest).substr(0, colon);
    if (colon != std::string::npos && std::ranges::count(key, '"') % 2 == 0 &&
        std::ranges::count(key, '\'') % 2 == 0 &&
        rest.compare(colon + 1, no_break_space.size(), no_break_space) == 0) {
        rest = fmt::format("{}: {}", key, rest.substr(colon + 1 + no_break_space.size()));
    }
    return replace_all(line.substr(0, indent), no_break_space, " ") + rest;
}

constexpr std::size_t escaped_pair_length = 12;

/// Returns the character that `text` starts with, if that is written as two escaped surrogates.
std::optional<std::string> escaped_pair(std::string_view text) {
    if (!text.starts_with("\\u")) {
        return std::nullopt;
    }
    boost::system::error_code error;
    const boost::json::value parsed =
        boost::json::parse(fmt::format("\"{}\"", text.substr(0, escaped_pair_length)), error);
    // In UTF-8, only a character beyond U+FFFF starts with a byte of 0xF0 or more.
    const bool is_pair = !error && static_cast<unsigned char>(parsed.get_string().front()) >= 0xF0;
    return is_pair ? std::optional<std::string>(parsed.get_string()) : std::nullopt;
}

/// JSON writers escape a character beyond U+FFFF as two surrogates, which yaml-cpp refuses.
std::string with_surrogates_joined(std::string_view line) {
    std::string joined;
    for (bool quoted = false; !line.empty();) {
        quoted = quoted != (line.front() == '"');
        const std::optional<std::string> pair = quoted ? escaped_pair(line) : std::nullopt;
        const std::string_view piece = line.substr(0, pair                   ? escaped_pair_length
                                                      : line.front() == '\\' ? 2
                                                                             : 1);
        joined += pair ? *pair : piece;
        line.remove_prefix(piece.size());
    }
    return joined;
}

}  // namespace

bool is_json(const std::vector<std::string>& lines) {
    const auto first = std::ranges::find_if_not(lines, is_json_comment);
    return first != lines.end() && trim(*first).find_first_of("{[") == 0;
}

bool is_indented_by_tab(const std::string& line) {
    return !trim(line).empty() && line[line.find_first_not_of(' ')] == '\t';
}

std::string as_plain_yaml(std::vector<std::string> lines) {
    const bool json = is_json(lines);
    for (std::string& line : lines) {
        if (json ? is_json_comment(line) : is_comment(line)) {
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
