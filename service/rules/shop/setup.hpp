#pragma once

#include "rates/world_rates.hpp"
#include "service/rules/common/inputs.hpp"
#include "service/rules/common/wording.hpp"
#include "service/rules/shop/area.hpp"

namespace heel::shop {

/// shop.yaml, and the world's area files.
struct Setup {
    struct Lines {
        rules::Wording attack, own, others, follows, bought, confirm, released, show, no_pet;
    };

    Area area;
    Lines lines;
    /// The verb for each type of damage.
    std::map<std::string, std::string> verbs;
    std::string other_verb;
    /// Nothing here comes by chance.
    rates::WorldRates rates{rates::RateTable({})};

    static Setup load(const rules::RuleSetInputs& inputs);
};

}  // namespace heel::shop
