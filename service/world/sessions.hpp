#pragma once

#include "service/world/state.hpp"

/// How accounts come into a world and leave it.
namespace heel::world {

Account read_account(const RuleSet& rules, const StoredAccount& stored);
StoredAccount write_account(const Draft& draft, const AccountId& id);

/// The account must have been claimed when the tick was loaded, or it is online elsewhere.
std::optional<Refusal> log_in(Draft& draft, const AccountId& id, const Login& login);
void log_out(Draft& draft, const AccountId& id);
/// Another world has taken the account.
void evict(Draft& draft, const AccountId& id);

}  // namespace heel::world
