#pragma once

#include "service/world/request_context.hpp"

/// What staff do to an account, under any rule set.
namespace heel::world {

/// Throws an Error, which suggests the nearest name, if the rules have no such pet.
PetKind find_kind(const StaffHooks& hooks, const std::string& typed);
/// Those that `typed` names, by a number or by their kind.
std::vector<PetSummary> pets_called(const StaffHooks& hooks, const std::any& state, const std::string& typed);

Outcome apply_staff_action(Draft& draft, const StaffAction& action, RequestContext& context);
/// After a snapshot has replaced the actor's pets, takes away those that were revoked without its knowing.
void repeat_revocations(Draft& draft, std::span<const Revocation> revocations, RequestContext& context);

}  // namespace heel::world
