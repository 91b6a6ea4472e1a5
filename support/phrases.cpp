#include "support/phrases.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel {
namespace {

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> cells((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& {
        return cells[i * (b.size() + 1) + j];
    };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost(i, j) = i + j;
                continue;
            }
            const std::size_t substitution = cost(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, substitution});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
            }
        }
    }
    return cost(a.size(), b.size());
}

}  // namespace

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string plural(std::string_view noun) {
    // A participle stays as it is: "2 salvage sorted", but "2 seeds".
    if (noun.ends_with("ed") && !noun.ends_with("eed")) {
        return std::string(noun);
    }
    return fmt::format("{}{}", noun, noun.ends_with("ch") || noun.ends_with('s') ? "es" : "s");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}", grouped(static_cast<std::int64_t>(count)),
                       count == 1 ? std::string(noun) : plural(noun));
}

std::string listed(std::span<const std::string> parts) {
    return parts.size() < 2
               ? join(parts, "")
               : fmt::format("{} and {}", join(parts.first(parts.size() - 1), ", "), parts.back());
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates) {
    constexpr std::size_t longest_name = 100;
    const std::string wanted = match_key(typed.substr(0, longest_name));
    std::optional<std::string> best;
    std::size_t least = std::max<std::size_t>(1, wanted.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::string name = match_key(candidate.substr(0, longest_name));
        if (name.size() >= wanted.size() + least || wanted.size() >= name.size() + least) {
            continue;
        }
        if (const std::size_t distance = edit_distance(wanted, name); distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> candidates) {
    std::optional<std::string> best = nearest(typed, candidates);
    const auto has_word = [word = match_key(typed)](const std::string& candidate) {
        return std::ranges::count(words(candidate), word) > 0;
    };
    if (!best && std::ranges::count_if(candidates, has_word) == 1) {
        best = *std::ranges::find_if(candidates, has_word);
    }
    return best ? fmt::format("; did you mean {}?", quote(*best)) : "";
}

std::string must_be_one_of(std::span<const std::string> choices, std::string_view typed) {
    return fmt::format("must be one of {}, not {}{}", join(choices, ", "), quote(typed),
                       did_you_mean(typed, choices));
}

}  // namespace heel
