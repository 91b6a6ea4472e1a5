#pragma once

#include <map>
#include <vector>

#include "support/json.hpp"

namespace heel::battle {

/// A battler has at most one of the first five, and may be confused besides.
enum class Status : std::uint8_t { none, poison, burn, sleep, paralysis, freeze, confusion };
BOOST_DESCRIBE_ENUM(Status, none, poison, burn, sleep, paralysis, freeze, confusion)

enum class Category : std::uint8_t { physical, special, status };
BOOST_DESCRIBE_ENUM(Category, physical, special, status)

struct Ability {
    /// Empty for one of no type.
    std::string type;
    Category category = Category::physical;
    int power = 0;
    /// The accuracy is in percent, as is `inflict_chance`.
    int accuracy = 100;
    int pp = 1;
    int priority = 0;
    Status inflicts = Status::none;
    int inflict_chance = 100;
};

struct Turns {
    int least = 1;
    int most = 1;
};

struct Rulebook {
    std::map<std::string, Ability, std::less<>> abilities;
    /// The effect of an attack's type on a target's type, in percent. A pair that is not listed has 100.
    std::map<std::pair<std::string, std::string>, int> chart;

    /// These two take one part in so many of full HP, each turn.
    int poison_part = 8;
    int burn_part = 16;
    int paralysis_percent = 25;
    int confusion_percent = 33;
    Turns sleep{1, 3}, freeze{1, 3}, confusion{2, 5};
    /// The power of a confused battler's blow to itself, and of the struggle of one with no PP.
    int blind_power = 40;
    /// A battle is a draw after this many turns.
    int most_turns = 200;

    /// Null if it has been deleted.
    const Ability* find(std::string_view key) const {
        const auto found = abilities.find(key);
        return found != abilities.end() ? &found->second : nullptr;
    }
};

}  // namespace heel::battle
