#include "service/rules/taming/battle/battle.hpp"

namespace heel::battle {

Choice auto_choice(const Rulebook& rules, const Battle& battle, int side, int slot, const Weigh& weigh,
                   rates::Dice& dice) {
    const Side& own = battle.sides.at(side);
    const Side& other = battle.sides.at(1 - side);
    const Battler& battler = *own.in_slot(slot);
    Choice chosen;
    std::uint64_t total = 0;
    for (int index = 0; index < std::ssize(battler.abilities); ++index) {
        const Choice choice{Choice::Kind::ability, index};
        if (objection(rules, own, slot, choice, {}).empty()) {
            // Each takes the place of the last in proportion to its weight. One that weighs nothing is a last
            // resort.
            const auto weight = static_cast<std::uint64_t>(weigh(battler, battler.abilities[index].first));
            total += weight;
            chosen = total == 0 || dice.below(total) < weight ? choice : chosen;
        }
    }
    for (int target = 0, standing = 0; target < std::ssize(other.slots); ++target) {
        if (other.in_slot(target) != nullptr && dice.roll(++standing)) {
            chosen.target = target;
        }
    }
    return chosen;
}

}  // namespace heel::battle
