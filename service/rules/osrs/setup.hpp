#pragma once

#include "decoder/claims.hpp"
#include "rates/world_rates.hpp"
#include "service/rules/osrs/data.hpp"

namespace heel::osrs {

/// All that these rules know that does not change while a world runs.
struct Setup {
    decoder::Claims claims;
    rates::WorldRates rates;
    Data data;
    int leash = 15;
    bool reclaimable_is_duplicate = true;

    /// The form, if the claims have it and say which NPC it follows as.
    decoder::PetForm followable(ItemId item) const {
        const decoder::PetForm found = claims.find(item);
        return found && found.form->follower ? found : decoder::PetForm{};
    }
};

}  // namespace heel::osrs
