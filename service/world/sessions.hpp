#pragma once

#include "service/world/request_context.hpp"

/// How accounts come into a world and leave it, and how the game catches up with their events.
namespace heel::world {

/// Takes in an account that the store has locked for a login.
void hold_for_login(Draft& draft, StoredAccount stored, bool save_is_too_old);
/// Of the context's actor, who must have been held for it, or is online elsewhere.
Outcome log_in(Draft& draft, const Login& login, RequestContext& context);
/// A rule set that fails here is passed over, or the account could never leave.
void log_out(Draft& draft, const AccountId& id, const RequestCause& cause);
/// The account is no longer this world's, and its row is left as it is.
void evict(Draft& draft, const AccountId& id, const std::string& cause);
/// The game could not apply this event: neither it nor what it paid for is ever sent again.
Outcome bounce(Draft& draft, Seq seq, RequestContext& context);
/// The durable events of earlier ticks that this tick's logins have asked for, in the order of the logins.
std::vector<std::string> replayed_events(Draft& draft);

}  // namespace heel::world
