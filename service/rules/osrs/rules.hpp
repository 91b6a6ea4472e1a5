#pragma once

#include <memory>

#include "service/rules/common/origin.hpp"
#include "service/world/rule_set.hpp"

/// `rules: osrs`: the pets of Old School RuneScape as they were in July 2017.
namespace heel::osrs {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin);

}  // namespace heel::osrs
