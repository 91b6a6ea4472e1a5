#include "rates/table/formula.hpp"

#include <algorithm>

#include "rates/table/rate_table.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::rates {
namespace {

/// Exact arithmetic grows with each try, so there is a limit.
constexpr std::int64_t most_tries = 100;

/// A formula's parameters. It notes which were read, so that any other can be refused.
struct FormulaParameters {
    const YamlNode& node;
    std::vector<std::string> keys;

    const YamlNode* find(const std::string& key) { return node.find(keys.emplace_back(key)); }
    const YamlNode& at(const std::string& key) { return node.at(keys.emplace_back(key)); }
    std::int64_t whole(const std::string& key, std::int64_t most = max_one_in) {
        return at(key).integer(1, most);
    }
};

const Fraction& needed(const Inputs& inputs, Input input) {
    const auto found = inputs.find(input);
    if (found == inputs.end()) {
        fail_as<BadInput>("{} is missing", quote(name_of(input)));
    }
    return found->second;
}

Fraction given_or(const Inputs& inputs, Input input, const Fraction& fallback) {
    return inputs.contains(input) ? inputs.at(input) : fallback;
}

Formula unique_points(FormulaParameters& parameters) {
    const std::int64_t for_a_unique = parameters.whole("points_for_a_unique");
    const std::int64_t block = parameters.whole("block", for_a_unique);
    const std::int64_t blocks = parameters.whole("blocks", most_tries);
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        const Fraction& own = needed(inputs, Input::points);
        const std::int64_t team = given_or(inputs, Input::team_points, own).whole();
        if (own > team) {
            fail_as<BadInput>(R"("points" are more than "team_points", which include them)");
        }
        const Fraction for_a_point = figure * own / std::max<std::int64_t>(team, 1) / for_a_unique;
        const std::int64_t counted = std::min(team, block * blocks);
        return {{for_a_point * block, static_cast<unsigned>(counted / block)},
                {for_a_point * (counted % block)}};
    };
    return {.inputs = {Input::points, Input::team_points},
            .text = fmt::format(
                "each block of {} team_points, up to {} blocks, gives a unique at its points / {}, "
                "and the player wins that at points / team_points",
                grouped(block), blocks, grouped(for_a_unique)),
            .figure_is_for = "one unique reward",
            .per = "raid",
            .tries = tries};
}

Formula reward_rolls(FormulaParameters& parameters) {
    const std::int64_t least = parameters.whole("least_points", max_points);
    const std::int64_t first = parameters.whole("first_rolls", most_tries);
    const std::int64_t for_a_roll = parameters.whole("points_for_a_roll", max_points);
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        const std::int64_t extra = needed(inputs, Input::points).whole() - least;
        if (extra < 0) {
            return {};
        }
        const std::int64_t rolls = first + extra / for_a_roll;
        if (rolls > most_tries) {
            fail_as<BadInput>("\"points\" earn {} rolls, and the limit for one game is {}", grouped(rolls),
                              most_tries);
        }
        return {{figure, static_cast<unsigned>(rolls)}, {figure * Fraction(extra % for_a_roll, for_a_roll)}};
    };
    return {.inputs = {Input::points},
            .text = fmt::format(
                "{} points earn {}, and each further {} earn one more, or a part of them that chance "
                "of one",
                grouped(least), counted(first, "roll"), grouped(for_a_roll)),
            .figure_is_for = "one roll of the rewards",
            .per = "game",
            .tries = tries};
}

Formula raid_points(FormulaParameters& parameters) {
    const std::int64_t full = parameters.whole("full_points", max_points);
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        return {{figure * std::min<Fraction>(needed(inputs, Input::points), full) / full}};
    };
    return {.inputs = {Input::points},
            .text = fmt::format("the chance is multiplied by min(points, {0}) / {0}", grouped(full)),
            .figure_is_for = fmt::format("{} points or more", grouped(full)),
            .tries = tries};
}

Formula raid_level(FormulaParameters& parameters) {
    const std::int64_t most = parameters.whole("most_levels", max_raid_level);
    const std::int64_t full = parameters.whole("full_levels", most);
    const std::int64_t divisor = parameters.whole("divisor", max_raid_level);
    const auto scaled = [=](std::int64_t level) {
        return std::min(level, full) + (std::clamp(level, full, most) - full) / divisor;
    };
    const std::int64_t points = parameters.whole("points_needed");
    const std::int64_t less = parameters.whole("less_for_a_level", (points - 1) / scaled(most));
    const auto tries = [=](const Fraction& /*figure*/, const Inputs& inputs) -> std::vector<Tries> {
        const Fraction& own = needed(inputs, Input::points);
        return {{own / (points - less * scaled(needed(inputs, Input::raid_level).whole()))}};
    };
    return {.inputs = {Input::points, Input::raid_level},
            .text = fmt::format(
                "points / ({} - {} x raid_level), where the levels from {} to {} count 1 for each {}, "
                "and higher ones do not count",
                grouped(points), grouped(less), full, most, divisor),
            .tries = tries};
}

Formula party_size(FormulaParameters& parameters) {
    const std::int64_t largest = parameters.whole("largest", max_party);
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        return {{figure / std::min<Fraction>(needed(inputs, Input::party), largest)}};
    };
    return {.inputs = {Input::party},
            .text = fmt::format("the chance is divided by min(party, {})", largest),
            .figure_is_for = "a party of one",
            .tries = tries};
}

Formula damage_share(FormulaParameters& parameters) {
    const YamlNode* bonus = parameters.find("mvp_bonus");
    if (bonus == nullptr) {
        return by_share_of_damage();
    }
    const std::optional<Chance> factor = parse_ratio(bonus->text());
    if (!factor || factor->value() < 1 || factor->value() > max_boost) {
        bonus->reject(
            fmt::format("expected a factor from 1 to {}, found {}", max_boost, quote(bonus->text())));
    }
    return by_share_of_damage(Fraction(*factor));
}

Formula mvp_rate(FormulaParameters& parameters) {
    const std::int64_t one_in = parameters.whole("one_in");
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        return {{needed(inputs, Input::mvp) == 1 ? Fraction(1, one_in) : figure}};
    };
    return {.inputs = {Input::mvp},
            .text = fmt::format("the mvp rolls at 1 in {}", grouped(one_in)),
            .figure_is_for = "a player who is not the MVP",
            .tries = tries};
}

Formula linear(FormulaParameters& parameters) {
    const bool by_share = parameters.at("input").one_of({"share", "task_level"}) == 0;
    const Input input = by_share ? Input::share : Input::task_level;
    const std::int64_t least = by_share ? 0 : min_level;
    const std::int64_t most = by_share ? 1 : max_level;
    const std::int64_t best = parameters.whole("best");
    const auto tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
        const Fraction part = (needed(inputs, input) - least) / (most - least);
        return {{Fraction(1) / ((Fraction(1) - part) / figure + part * best)}};
    };
    return {.inputs = {input},
            .text = fmt::format("the N of 1 in N runs in a straight line to {} at a {} of {}", grouped(best),
                                name_of(input), most),
            .figure_is_for = fmt::format("the least {}", name_of(input)),
            .tries = tries};
}

}  // namespace

bool Formula::takes(Input input) const {
    return std::ranges::count(inputs, input) > 0;
}

bool Formula::applies_to(const Inputs& given) const {
    return !needs_figure() || std::ranges::any_of(inputs, [&](Input input) { return given.contains(input); });
}

Formula read_formula(const YamlNode& node, std::vector<std::string> other_keys) {
    const std::initializer_list<std::string_view> kinds{"unique_points", "reward_rolls", "raid_points",
                                                        "raid_level",    "party_size",   "damage_share",
                                                        "mvp",           "linear"};
    constexpr std::array readers{unique_points, reward_rolls, raid_points, raid_level,
                                 party_size,    damage_share, mvp_rate,    linear};
    FormulaParameters parameters{node, std::move(other_keys)};
    const std::size_t kind = parameters.at("kind").one_of(kinds);
    Formula formula = readers.at(kind)(parameters);
    formula.kind = std::data(kinds)[kind];
    node.allow_keys(parameters.keys);
    return formula;
}

Formula by_share_of_damage(const Fraction& mvp_bonus) {
    Formula formula{.kind = "damage_share",
                    .inputs = {Input::share},
                    .text = "the chance is multiplied by the share of the damage",
                    .figure_is_for = "all of the damage",
                    .tries = [=](const Fraction& figure, const Inputs& inputs) -> std::vector<Tries> {
                        const bool is_mvp = given_or(inputs, Input::mvp, 0) == 1;
                        return {{figure * given_or(inputs, Input::share, 1) * (is_mvp ? mvp_bonus : 1)}};
                    }};
    if (mvp_bonus != 1) {
        formula.inputs.push_back(Input::mvp);
        formula.text +=
            fmt::format(", and by {} for the mvp", rounded(static_cast<double>(mvp_bonus.chance().value())));
        formula.figure_is_for += ", without the MVP's bonus";
    }
    return formula;
}

}  // namespace heel::rates
