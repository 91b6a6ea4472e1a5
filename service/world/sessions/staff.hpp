#pragma once

#include "service/world/request_context.hpp"

/// What staff do to an account, under any rule set.
namespace heel::world {

/// Throws an Error, which suggests the nearest name, if the rules have no such pet.
PetKind find_kind(const StaffHooks& hooks, const std::string& typed);
/// Returns the pets that `typed` names, by a number or by their kind.
std::vector<PetSummary> pets_called(const StaffHooks& hooks, const std::any& state, const std::string& typed);

/// The id of the waiting revoke, or else the loss, that a restore of this pet would reverse.
std::optional<std::string> what_to_restore(const StaffHooks& hooks, const Account& account,
                                           const PetKind& kind);

MaybeRefusal apply_staff_action(Draft& draft, const StaffAction& action, RequestContext& context);

}  // namespace heel::world
