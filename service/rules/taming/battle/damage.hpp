#pragma once

#include "service/rules/taming/battle/rulebook.hpp"

namespace heel::battle {

inline constexpr int lowest_roll = 85;
inline constexpr int highest_roll = 100;
/// Effectiveness is in ten-thousandths, which holds the product for two types exactly.
inline constexpr int neutral = 10'000;

struct Blow {
    int level = 1;
    int power = 0;
    int attack = 1;
    int defence = 1;
    int roll = highest_roll;
    bool own_type = false;
    int effectiveness = neutral;
    bool burned_and_physical = false;
};

int damage_of(const Blow& blow);
int effectiveness(const Rulebook& rules, const std::string& type,
                  const std::vector<std::string>& target_types);

}  // namespace heel::battle
