#pragma once

#include "service/rules/common/inputs.hpp"
#include "service/world/rule_set.hpp"

/// Pets that go missing, take commands and run scripts, under any rule set.
namespace heel::absence {

/// The keys of a world file that this reads.
std::vector<std::string> setting_keys();

/// Adds the requests `send_away`, `command` and `status`, the facts that scripts read, and the absence hooks.
void add_to(world::RuleSet& rules, const rules::RuleSetInputs& inputs);

}  // namespace heel::absence
