#pragma once

#include "service/world/turn.hpp"

/// How accounts come into a world and leave it.
namespace heel::world {

Account read_account(const RuleSet& rules, const StoredAccount& stored);
StoredAccount write_account(const Draft& draft, const AccountId& id);
/// What GET /v1/accounts/NAME says of a stored document.
json::object describe_account(const RuleSet& rules, const json::value& document);

/// Takes in an account that the store has locked for a login.
void hold_for_login(Draft& draft, StoredAccount stored);
/// Of the turn's actor, who must have been held for it, or is online elsewhere.
std::optional<Refusal> log_in(Draft& draft, const Login& login, Turn& turn);
void log_out(Draft& draft, const AccountId& id);
/// Another world has taken the account.
void evict(Draft& draft, const AccountId& id);

}  // namespace heel::world
