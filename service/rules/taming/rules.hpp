#pragma once

#include "service/rules/common/inputs.hpp"
#include "service/world/rule_set.hpp"

/// `rules: taming`: creatures that are tamed, levelled, battled, bred and ridden.
namespace heel::taming {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

world::RuleSet make_rules(const rules::RuleSetInputs& inputs);

}  // namespace heel::taming
