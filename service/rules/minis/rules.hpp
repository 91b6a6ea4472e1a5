#pragma once

#include "service/rules/common/inputs.hpp"
#include "service/world/rule_set.hpp"

/// `rules: minis`: a dungeon crawler's rare drops, each a half-size copy of an enemy.
namespace heel::minis {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

world::RuleSet make_rules(const rules::RuleSetInputs& inputs);

}  // namespace heel::minis
