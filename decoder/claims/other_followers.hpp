#pragma once

#include "decoder/claims/claims.hpp"
#include "decoder/claims/pairing.hpp"
#include "decoder/definitions/catalogue.hpp"

namespace heel::decoder {

/// The followers that no form of `claims` has, each with its item where the evidence settles it. An
/// unreadable item that resembles one of them is an Error, or else is added to `skipped`.
std::vector<OtherFollower> find_other_followers(const Claims& claims, const Catalogue& catalogue,
                                                const NpcPool& followers, Skipped& skipped);

}  // namespace heel::decoder
