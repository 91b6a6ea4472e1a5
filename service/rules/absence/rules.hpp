#pragma once

#include "service/rules/common/origin.hpp"
#include "service/world/rule_set.hpp"

/// Pets that go missing, take commands and run scripts, under any rule set.
namespace heel::absence {

/// The keys of a world file that this reads.
std::vector<std::string> setting_keys();

/// `rules`, with the requests `send_away`, `command` and `status` besides its own.
std::unique_ptr<world::RuleSet> add_to(std::unique_ptr<world::RuleSet> rules, const rules::Origin& origin);

}  // namespace heel::absence
