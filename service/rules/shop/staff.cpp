#include "service/rules/shop/staff.hpp"

#include "support/phrases.hpp"

namespace heel::shop {
namespace {

std::vector<world::PetSummary> summarise_pets(const Character& character, const Setup& /*setup*/) {
    const Pet* pet = character.pet();
    if (pet == nullptr) {
        return {};
    }
    const Template& bought = pet->bought;
    return {{.pet = pet->key(),
             .name = bought.name,
             .text = fmt::format(
                 "It follows its owner, and deals {}% of their damage as {} damage. Its price was {} gold.{}",
                 bought.damage_pct, bought.damage_type, grouped(bought.price),
                 pet->fleeting ? " A guest bought it, so it lasts until logout." : ""),
             .pet_id = pet->number,
             .is_out = true}};
}

MaybeRefusal grant_pet(const world::PetKind& kind, const Actor& actor) {
    if (const Pet* pet = actor.state().pet()) {
        return Refusal{
            world::Code::has_follower,
            fmt::format("The account has a pet already, {}. Revoke that one first.", pet->bought.name)};
    }
    const auto is_it = [&](const auto& entry) { return entry.second.name == kind.name; };
    add_pet(std::ranges::find_if(actor.setup.area.templates(), is_it)->second, 0, actor);
    return std::nullopt;
}

void revoke_pet(const world::PetSummary& /*pet*/, const Actor& actor) {
    actor.edit().purchases.back().released = true;
}

void erase_purchases(const Actor& actor) {
    actor.edit().purchases.clear();
}

}  // namespace

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind) {
    std::vector<world::PetKind> kinds;
    for (const auto& [id, pet] : bind.setup().area.templates()) {
        kinds.push_back({slug(pet.name), pet.name});
    }
    return {.kinds = std::move(kinds),
            .summarise = bind.with_state(summarise_pets),
            .grant = bind.with_actor(grant_pet),
            .revoke = bind.with_actor(revoke_pet),
            .erase = bind.with_actor(erase_purchases)};
}

}  // namespace heel::shop
