#pragma once

#include "service/wire/protocol.hpp"
#include "service/world/view.hpp"

/// The JSON of what operators ask about a world.
namespace heel::wire {

/// What GET /v1/accounts/NAME says of its pets.
json::object describe_account(const world::RuleSet& rules, const world::Account& account);
/// Describes an account from its stored document. Throws DamagedStore if that does not read.
json::object describe_stored_account(const world::RuleSet& rules, const world::AccountId& id,
                                     const json::value& document);
/// The rule set's part of GET /v1/world.
json::object describe_rules(const world::RuleSet& rules);

std::string followers_text(const world::WorldView& view);
std::string objects_text(const world::WorldView& view);
std::string map_text(const world::WorldView& view);

}  // namespace heel::wire
