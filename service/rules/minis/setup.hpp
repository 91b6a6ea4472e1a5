#pragma once

#include "rates/world_rates.hpp"
#include "service/rules/common/inputs.hpp"
#include "service/rules/minis/catalogue.hpp"

namespace heel::minis {

/// minis.yaml, and the world's enemies and Minis.
struct Setup {
    /// Distances are in the game's units.
    struct Following {
        double heel, sprint_past, teleport_past, sprint_factor;
        /// How far a Mini moves in a tick.
        double pace;
    };
    struct Rarity {
        std::string name;
        std::string colour;
    };

    Catalogue catalogue;
    rates::WorldRates rates;
    Following following;
    double scale;
    std::string icon;
    Rarity common, jackpot;

    static Setup load(const rules::RuleSetInputs& inputs);

    const Rarity& rarity(const Mini& mini) const { return mini.is_jackpot() ? jackpot : common; }
    const rates::Rate& rate(const Mini& mini) const;
};

/// Makes the catalogue of a world that has no Minis yet.
Catalogue new_catalogue(const DataFiles& data, std::optional<ItemId> first_item = std::nullopt);

}  // namespace heel::minis
