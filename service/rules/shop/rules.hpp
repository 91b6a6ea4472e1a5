#pragma once

#include "service/rules/common/inputs.hpp"
#include "service/world/rule_set.hpp"

/// `rules: shop`: a MUD's bought companions, which fight beside their owners.
namespace heel::shop {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

world::RuleSet make_rules(const rules::RuleSetInputs& inputs);

}  // namespace heel::shop
