#pragma once

#include "service/rules/common/origin.hpp"
#include "service/world/rule_set.hpp"

/// `rules: taming`: creatures that are tamed, levelled, battled, bred and ridden.
namespace heel::taming {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin);

}  // namespace heel::taming
