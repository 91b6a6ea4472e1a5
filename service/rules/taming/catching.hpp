#pragma once

#include "rates/table/rate_table.hpp"
#include "service/rules/taming/content.hpp"

namespace heel::taming {

/// One try at a wild creature.
struct Attempt {
    int catch_rate = 0;
    std::int64_t hp = 1, max_hp = 1;
    int item_percent = 100;
    battle::Status status = battle::Status::none;
    /// What the Taming level makes of the chance.
    int level_percent = 100;

    /// The strength is from 1 to 255.
    std::int64_t strength() const;
    /// Four draws from 0 to 65535 must all be below this.
    std::int64_t threshold() const;
    rates::Chance chance() const;
    bool succeeds(rates::Dice& dice) const;
};

inline constexpr std::array<std::string_view, 7> status_names{"none",      "poison", "burn",     "sleep",
                                                              "paralysis", "freeze", "confusion"};

int level_percent(const Settings& settings, std::int64_t taming_level);
/// One for each species with a wild spawn rule.
rates::RateTable catch_rates(const std::shared_ptr<const Content>& content);

}  // namespace heel::taming
