#include "service/rules/osrs/staff.hpp"

#include "support/phrases.hpp"

namespace heel::osrs {
namespace {

std::string whereabouts(const OwnedPet& pet, const Ledger& ledger, const Setup& setup) {
    if (pet.state == Custody::reclaimable) {
        const std::int64_t price = pet.free_to_reclaim ? 0 : setup.data.reclaim_price;
        return fmt::format("It waits at Probita's, and can be reclaimed {}.",
                           price > 0 ? fmt::format("for {} coins", grouped(price)) : "for nothing");
    }
    const bool is_insured = setup.insurance == Insurance::automatic || ledger.is_insured(pet.pet);
    return fmt::format("It is {}, and is {}.",
                       pet.state == Custody::following ? "out as a follower" : "in the backpack or the bank",
                       is_insured ? "insured" : "not insured");
}

std::vector<world::PetSummary> summarise_pets(const Ledger& ledger, const Setup& setup) {
    std::vector<world::PetSummary> pets;
    for (const OwnedPet& pet : ledger.pets) {
        const decoder::PetForm known = setup.claims.find(pet.item);
        pets.push_back(
            {.pet = pet.pet,
             .name = known ? known.form->name : pet.pet,
             .text = whereabouts(pet, ledger, setup) + (known ? "" : " This world's claims lack it."),
             .is_out = pet.state == Custody::following,
             .can_restore = known && pet.state == Custody::reclaimable});
    }
    return pets;
}

world::PetKind kind_called(const std::string& typed, const Setup& setup) {
    const decoder::PetForm found = resolve(Grant{{typed}}, setup).pet;
    return {found.pet->key, found.form->name, found.form->item};
}

Refusal has_it_already(const world::PetKind& kind) {
    return {"duplicate", fmt::format("The account has the {} already.", kind.name)};
}

Outcome grant_pet(const world::PetKind& kind, const Actor& actor) {
    if (const OwnedPet* owned = actor.state().find_family(kind.pet)) {
        return owned->state != Custody::reclaimable
                   ? has_it_already(kind)
                   : Refusal{"duplicate",
                             fmt::format("The {} waits at Probita's. Restore it instead.", kind.name)};
    }
    return handle(ResolvedGrant{actor.setup.claims.find(kind.item.value())}, actor);
}

/// The pet is no new drop, so there is no `received` for the game to broadcast.
Outcome restore_pet(const world::PetKind& kind, const Actor& actor) {
    const OwnedPet* owned = actor.state().find_family(kind.pet);
    if (owned != nullptr && owned->state != Custody::reclaimable) {
        return has_it_already(kind);
    }
    if (Outcome refusal = check_can_receive(actor)) {
        return refusal;
    }
    const std::optional<event::Destination> to = destination_of_a_gift(actor);
    if (!to || to == event::Destination::probita) {
        return Refusal{"no_space", actor.setup.data.messages.pickup_no_space};
    }
    const ItemId item =
        owned != nullptr && actor.setup.followable(owned->item) ? owned->item : kind.item.value();
    std::erase_if(actor.edit().pets, [&](const OwnedPet& pet) { return pet.pet == kind.pet; });
    actor.edit().pets.push_back({kind.pet, item, Custody::following});
    insure_if_automatic(actor, item);
    if (to != event::Destination::follower) {
        hand_over(actor, item,
                  to == event::Destination::bank ? std::optional(event::Container::bank) : std::nullopt);
    }
    actor.emit(event::Reclaimed{kind.pet, item});
    return std::nullopt;
}

void revoke_pet(const world::PetSummary& summary, const Actor& actor) {
    const OwnedPet pet = *actor.state().find_family(summary.pet);
    actor.edit().remove(pet.item);
    if (pet.state == Custody::held) {
        actor.emit(event::TakeItem{pet.item});
    }
}

void erase_policies(const Actor& actor) {
    actor.edit().policies.clear();
}

}  // namespace

world::StaffHooks staff_hooks(const rules::Binder<Actor>& bind) {
    std::vector<world::PetKind> kinds;
    for (const decoder::Pet& pet : bind.setup().claims.pets) {
        kinds.push_back({pet.key, pet.name, pet.item});
    }
    return {.kinds = std::move(kinds),
            .find = bind.with_setup(kind_called),
            .summarise = bind.with_state(summarise_pets),
            .grant = bind.with_actor(grant_pet),
            .restore = bind.with_actor(restore_pet),
            .revoke = bind.with_actor(revoke_pet),
            .erase = bind.with_actor(erase_policies)};
}

}  // namespace heel::osrs
