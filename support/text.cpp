#include "support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace heel {
namespace {

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool is_word_byte(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80;
}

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

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t substitution = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, substitution});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower_letter);
    return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_bom(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            result += separator;
        }
        result += part;
    }
    return result;
}

std::vector<std::string> words(std::string_view text) {
    constexpr std::string_view curly_apostrophe = "\xE2\x80\x99";
    std::vector<std::string> result(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = lower_letter(text[i]);
        if (text.substr(i).starts_with(curly_apostrophe)) {
            i += curly_apostrophe.size() - 1;
        } else if (is_word_byte(c)) {
            result.back() += c;
        } else if (c != '\'' && !result.back().empty()) {
            result.emplace_back();
        }
    }
    if (result.back().empty()) {
        result.pop_back();
    }
    return result;
}

std::string slug(std::string_view text) {
    return join(words(text), "-");
}

std::string squash(std::string_view text) {
    return join(words(text), "");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> parse_grouped_integer(std::string_view text) {
    constexpr std::size_t longest_number = 64;
    if (const std::optional<std::int64_t> plain = parse_integer(text)) {
        return plain;
    }
    for (const std::string_view no_break_space : {"\u00A0", "\u202F"}) {
        if (const std::size_t at =
                text.size() <= longest_number ? text.find(no_break_space) : std::string_view::npos;
            at != std::string_view::npos) {
            return parse_grouped_integer(
                fmt::format("{} {}", text.substr(0, at), text.substr(at + no_break_space.size())));
        }
    }
    const std::size_t first = text.find_first_of(",_ ");
    if (first == std::string_view::npos) {
        return std::nullopt;
    }
    const std::vector<std::string> groups = split(text, text[first]);
    const bool in_threes =
        std::all_of(groups.begin() + 1, groups.end(), [](const auto& group) { return group.size() == 3; });
    const bool leads_well = first >= 1 && first <= 3 && text.front() != '0';
    return in_threes && leads_well ? parse_integer(join(groups, "")) : std::nullopt;
}

std::optional<double> parse_number(std::string_view text) {
    double value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::chrono::milliseconds> parse_duration(std::string_view text) {
    constexpr double longest = 1e15;
    const std::string typed = lower(trim(text));
    for (const auto& [unit, milliseconds] : {std::pair<std::string_view, double>{"ms", 1},
                                             {"s", 1e3},
                                             {"m", 6e4},
                                             {"h", 3.6e6},
                                             {"d", 8.64e7}}) {
        if (typed.ends_with(unit)) {
            const auto count =
                parse_number(trim(std::string_view(typed).substr(0, typed.size() - unit.size())));
            const bool usable = count && *count >= 0 && *count * milliseconds < longest;
            return usable ? std::optional(std::chrono::milliseconds(std::llround(*count * milliseconds)))
                          : std::nullopt;
        }
    }
    return std::nullopt;
}

bool is_iso_date(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') {
        return false;
    }
    const auto part = [&](std::size_t start, std::size_t length) {
        return static_cast<int>(
            std::max<std::int64_t>(0, parse_integer(text.substr(start, length)).value_or(0)));
    };
    return part(0, 4) > 0 && (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok();
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string plural(std::string_view noun) {
    return fmt::format("{}{}", noun, noun.ends_with("ch") || noun.ends_with('s') ? "es" : "s");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}", grouped(static_cast<std::int64_t>(count)),
                       count == 1 ? std::string(noun) : plural(noun));
}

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

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates) {
    constexpr std::size_t longest_name = 100;
    const std::string wanted = squash(typed.substr(0, longest_name));
    std::optional<std::string> best;
    std::size_t least = std::max<std::size_t>(1, wanted.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = edit_distance(wanted, squash(candidate.substr(0, longest_name)));
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates) {
    const auto best = nearest(typed, candidates);
    return best ? fmt::format("; did you mean {}?", quote(*best)) : "";
}

}  // namespace heel
