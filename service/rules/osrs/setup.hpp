#pragma once

#include "decoder/claims/claims.hpp"
#include "rates/world_rates.hpp"
#include "service/rules/common/inputs.hpp"
#include "service/rules/osrs/data.hpp"

namespace heel::osrs {

/// Where a new pet goes when there is a follower already and the backpack is full.
enum class NoRoom : std::uint8_t { nothing, reclaimable, bank };
BOOST_DESCRIBE_ENUM(NoRoom, nothing, reclaimable, bank)

enum class Insurance : std::uint8_t { paid, automatic };
BOOST_DESCRIBE_ENUM(Insurance, paid, automatic)

/// All that these rules know that does not change while a world runs.
struct Setup {
    decoder::Claims claims;
    rates::WorldRates rates;
    Data data;
    int leash = 15;
    bool reclaimable_is_duplicate = true;
    Insurance insurance = Insurance::paid;
    NoRoom no_room = NoRoom::nothing;
    /// What an operator should know of this world, at its start and at each reload.
    std::vector<std::string> warnings;

    static Setup load(const rules::RuleSetInputs& inputs);

    /// The form, if the claims have it and say which NPC it follows as.
    decoder::PetForm followable(ItemId item) const {
        const decoder::PetForm found = claims.find(item);
        return found && found.form->follower ? found : decoder::PetForm{};
    }
};

}  // namespace heel::osrs
