#pragma once

#include "decoder/claims.hpp"
#include "decoder/families.hpp"

namespace heel::decoder {

/// Works out a cache's claims, and keeps the reasoning behind them.
class Derivation {
public:
    /// An Error if the cache has no roster or no followers.
    explicit Derivation(const Catalogue& catalogue);
    // The pairings point into the pools.
    Derivation(const Derivation&) = delete;
    Derivation& operator=(const Derivation&) = delete;

    const Claims& claims() const { return claims_; }

private:
    Form claim_form(const Member& member, const Pairing& follower, const Catalogue& catalogue) const;
    const Pairing& twin_pairing(const Look& follower) const;

    NpcPool followers_;
    NpcPool house_npcs_;
    std::vector<Family> families_;
    /// Every family's members, one after another.
    std::vector<Look> items_;
    Pairings item_followers_;
    Pairings follower_twins_;
    Claims claims_;
};

Claims derive_claims(const Catalogue& catalogue);

}  // namespace heel::decoder
