#pragma once

#include "service/world/draft.hpp"

/// Between a world's accounts and objects and what is stored of them.
namespace heel::world {

Account read_account(const RuleSet& rules, const StoredAccount& stored);
/// What GET /v1/accounts/NAME says of a stored document.
json::object describe_account(const RuleSet& rules, const json::value& document);
json::object describe_account(const RuleSet& rules, const Account& account);

/// Those that this tick must write, which are then taken to be saved.
std::vector<StoredAccount> accounts_to_write(Draft& draft);
std::vector<StoredObject> objects_to_write(Draft& draft);

State restore_state(const RuleSet& rules, Snapshot snapshot);

}  // namespace heel::world
