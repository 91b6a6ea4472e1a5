#pragma once

#include "service/world/turn.hpp"

/// How accounts come into a world and leave it, and how the game catches up with their events.
namespace heel::world {

/// Takes in an account that the store has locked for a login.
void hold_for_login(Draft& draft, StoredAccount stored);
/// Of the turn's actor, who must have been held for it, or is online elsewhere.
Outcome log_in(Draft& draft, const Login& login, Turn& turn);
void log_out(Draft& draft, Turn& turn);
/// Another world has taken the account.
void evict(Draft& draft, const AccountId& id);
/// The game could not apply this event: neither it nor what it paid for is ever sent again.
Outcome bounce(Draft& draft, Seq seq, Turn& turn);

}  // namespace heel::world
