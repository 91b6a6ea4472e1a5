#pragma once

#include "service/rules/common/origin.hpp"
#include "service/world/rule_set.hpp"

/// `rules: minis`: a dungeon crawler's rare drops, each a half-size copy of an enemy.
namespace heel::minis {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin);

}  // namespace heel::minis
