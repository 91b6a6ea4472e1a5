#pragma once

#include "service/rules/common/origin.hpp"
#include "service/world/rule_set.hpp"

/// `rules: shop`: a MUD's bought companions, which fight beside their owners.
namespace heel::shop {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin);

}  // namespace heel::shop
