#include "service/rules/taming/battle/damage.hpp"

namespace heel::battle {

// Every division rounds down, in this order.
int damage_of(const Blow& blow) {
    std::int64_t damage =
        std::int64_t{2 * blow.level / 5 + 2} * blow.power * blow.attack / blow.defence / 50 + 2;
    damage = damage * blow.roll / 100;
    damage = blow.own_type ? damage * 3 / 2 : damage;
    damage = damage * blow.effectiveness / neutral;
    damage = blow.burned_and_physical ? damage / 2 : damage;
    return blow.effectiveness == 0 ? 0 : static_cast<int>(std::clamp<std::int64_t>(damage, 1, max_id));
}

int effectiveness(const Rulebook& rules, const std::string& type,
                  const std::vector<std::string>& target_types) {
    int product = neutral;
    for (const std::string& target : target_types) {
        if (const auto entry = rules.chart.find({type, target}); entry != rules.chart.end()) {
            product = product * entry->second / 100;
        }
    }
    return product;
}

}  // namespace heel::battle
