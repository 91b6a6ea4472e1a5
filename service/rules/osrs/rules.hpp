#pragma once

#include "service/rules/common/inputs.hpp"
#include "service/world/rule_set.hpp"

/// `rules: osrs`: the pets of Old School RuneScape as they were on any day.
namespace heel::osrs {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

world::RuleSet make_rules(const rules::RuleSetInputs& inputs);
/// Refuses the files that `make_rules` refuses, but needs no claims for an era that has none built in.
rates::WorldRates load_rates(const rules::RuleSetInputs& inputs);

}  // namespace heel::osrs
