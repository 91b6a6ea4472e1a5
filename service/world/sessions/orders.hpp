#pragma once

#include "service/world/request_context.hpp"

/// Carrying orders out: for the first time, and again for a save that lacks them.
namespace heel::world {

/// Takes one copy from the context's actor. Returns false if there is none.
bool take_copy(Draft& draft, const Order& revoke, RequestContext& context);
/// Takes every pet, and makes every earlier order void.
void erase_pets(Draft& draft, RequestContext& context);
/// Ends the revoke that `restore` names if that is still waiting, and otherwise gives back what was lost.
void reverse(Draft& draft, const Order& restore, RequestContext& context);

/// Applies and records them in sequence.
void repeat_orders(Draft& draft, std::span<const Order> orders, RequestCause login, const AccountId& id);
/// At the end of a tick, lets each waiting revoke take a copy that has turned up.
void collect_revokes(Draft& draft);

}  // namespace heel::world
