#include "service/rules/taming/objects.hpp"

namespace heel::taming {
namespace {

bool can_battle(const battle::Battler& battler) {
    return battler.level >= 1 && battler.level <= battle::max_level && std::ranges::min(battler.stats) >= 1 &&
           battler.hp >= 0 && battler.hp <= battler.stats[battle::hp] &&
           battler.status <= battle::Status::confusion && battler.abilities.size() <= battle::most_abilities;
}

bool is_playable(const battle::Side& side, const battle::Choices& choices) {
    const auto is_in_team = [&](int member) { return member >= -1 && member < std::ssize(side.team); };
    if (side.team.empty() || side.team.size() > battle::largest_team || side.slots.empty() ||
        side.slots.size() != choices.size() || !std::ranges::all_of(side.slots, is_in_team) ||
        !std::ranges::all_of(side.team, can_battle)) {
        return false;
    }
    for (int slot = 0; slot < std::ssize(choices); ++slot) {
        const std::optional<battle::Choice>& choice = choices[slot];
        if (!choice) {
            continue;
        }
        const battle::Battler* standing = side.in_slot(slot);
        if (standing == nullptr || choice->index < 0 ||
            choice->remedy.has_value() != (choice->kind == battle::Choice::Kind::item) ||
            choice->index >= (choice->kind == battle::Choice::Kind::ability ? std::ssize(standing->abilities)
                                                                            : std::ssize(side.team))) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::string_view Match::flaw() const {
    return is_playable(battle.sides[0], choices[0]) && is_playable(battle.sides[1], choices[1])
               ? ""
               : "a battle has a team, a slot or a choice that is out of range";
}

}  // namespace heel::taming
