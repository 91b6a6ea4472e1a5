#include "rates/chance/inputs.hpp"

#include <algorithm>

#include "rates/table/rate_table.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {
namespace {

Fraction parse_part(Input input, std::string_view typed, std::int64_t most) {
    const std::optional<Chance> ratio = parse_ratio(typed);
    if (!ratio || ratio->value() > most) {
        fail_as<BadInput>("{} must be from 0 to {}, such as 0.25, 25% or 1/4, not {}", name_of(input),
                          grouped(most), quote(typed));
    }
    return Fraction(*ratio);
}

bool parse_flag(Input input, std::string_view typed) {
    const std::string word = lower(trim(typed));
    const bool yes = word == "true" || word == "yes" || word == "1";
    if (!yes && word != "false" && word != "no" && word != "0") {
        fail_as<BadInput>("{} must be true or false, not {}", name_of(input), quote(typed));
    }
    return yes;
}

}  // namespace

Input input_called(std::string_view typed) {
    const auto* const found = std::ranges::find(input_names, match_key(typed), match_key);
    if (found == input_names.end()) {
        fail_as<BadInput>("an input {}", must_be_one_of(names_of<Input>(), typed));
    }
    return static_cast<Input>(found - input_names.begin());
}

Fraction parse_input(Input input, std::string_view typed) {
    const auto whole = [&](std::int64_t least, std::int64_t most) {
        return failing_as<BadInput>([&] { return parse_amount(name_of(input), typed, least, most); });
    };
    switch (input) {
        case Input::points:
        case Input::team_points:
            return whole(0, max_points);
        case Input::raid_level:
            return whole(0, max_raid_level);
        case Input::party:
            return whole(1, max_party);
        case Input::task_level:
            return whole(min_level, max_level);
        case Input::mvp:
            return parse_flag(input, typed) ? 1 : 0;
        case Input::share:
            return parse_part(input, typed, 1);
        case Input::boost:
            break;
    }
    return parse_part(input, typed, max_boost);
}

std::string describe(const Inputs& inputs) {
    std::vector<std::string> parts;
    for (const auto& [input, value] : inputs) {
        const std::string flag = value == 0 ? "false" : "true";
        parts.push_back(
            fmt::format("{} {}", name_of(input),
                        input == Input::mvp ? flag : rounded(static_cast<double>(value.chance().value()))));
    }
    return listed(parts);
}

}  // namespace heel::rates
