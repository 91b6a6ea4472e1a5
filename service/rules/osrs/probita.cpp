#include "service/rules/osrs/actor.hpp"
#include "support/phrases.hpp"

namespace heel::osrs {
namespace {

void send_to_probita(const Actor& actor, ItemId item, bool free_to_reclaim) {
    OwnedPet& pet = actor.edit().at(item);
    pet = {pet.pet, item, Custody::reclaimable, free_to_reclaim, 0, pet.paid_by};
    actor.emit(event::Lost{pet.pet, item, true});
}

Refusal too_dear(std::int64_t price) {
    return {"not_enough_coins", fmt::format("That costs {} coins.", grouped(price))};
}

/// 0 if there is nothing to pay.
world::Seq charge(const Actor& actor, std::int64_t price) {
    return price > 0 ? actor.emit(event::Charge{price}) : 0;
}

const OwnedPet* waiting_at_probita(const Ledger& ledger, std::string_view family) {
    const auto found = std::ranges::find_if(ledger.pets, [&](const OwnedPet& pet) {
        return pet.pet == family && pet.state == Custody::reclaimable;
    });
    return found != ledger.pets.end() ? &*found : nullptr;
}

void undo_insurance(const Actor& actor, const Policy& policy) {
    const std::string family = policy.pet;
    std::erase_if(actor.edit().policies, [&](const Policy& other) { return other.pet == family; });
    // A death between the charge and its bounce was covered by a policy that was never paid for.
    if (const OwnedPet* pet = waiting_at_probita(actor.state(), family);
        pet != nullptr && !pet->free_to_reclaim) {
        lose(actor, pet->item);
    }
}

void undo_gift(const Actor& actor, ItemId item, world::Seq gift) {
    // The world that lost the account may have applied the gift, and may yet write that save over this one.
    if (actor.context.is_contested(actor.id, gift)) {
        actor.emit(event::TakeItem{item});
    }
    send_to_probita(actor, item, true);
}

void undo_reclaim(const Actor& actor, const OwnedPet& pet) {
    const ItemId item = pet.item;
    // The game skips the gift that came with the charge, but may have had the pet from a later one, or in
    // another world.
    if (pet.state == Custody::held &&
        (pet.given_by != pet.paid_by + 1 || actor.context.is_contested(actor.id, pet.given_by))) {
        actor.emit(event::TakeItem{item});
    }
    actor.edit().at(item).paid_by = 0;
    lose(actor, item);
}

}  // namespace

void insure_if_automatic(const Actor& actor, ItemId item) {
    const std::string family = actor.state().find(item)->pet;
    if (actor.setup.insurance == Insurance::automatic && !actor.state().is_insured(family)) {
        const decoder::PetForm known = actor.setup.claims.find(item);
        actor.edit().policies.push_back({family, known ? known.pet->item : item});
    }
}

void lose(const Actor& actor, ItemId item) {
    insure_if_automatic(actor, item);
    const std::string family = actor.state().find(item)->pet;
    if (actor.state().is_insured(family)) {
        send_to_probita(actor, item, false);
    } else {
        actor.edit().remove(item);
        actor.emit(event::Lost{family, item, false});
    }
}

Outcome handle(const Death& death, const Actor& actor) {
    if (death.safe) {
        return std::nullopt;
    }
    if (const OwnedPet* follower = actor.state().following()) {
        lose(actor, follower->item);
    }
    // An item that the ledger does not show is passed over: a death has happened, and cannot be refused.
    for (const ItemId item : death.lost_items) {
        if (actor.state().is_held(item)) {
            actor.emit(event::TakeItem{item});
            lose(actor, item);
        }
    }
    return std::nullopt;
}

Outcome handle(const ResolvedInsure& insure, const Actor& actor) {
    const std::optional<std::int64_t> coins = actor.context.coins(actor.id);
    const std::string& family = insure.pet->key;
    const std::int64_t price = actor.setup.data.insure_price;
    const bool is_automatic = actor.setup.insurance == Insurance::automatic;
    if (!coins && price > 0 && !is_automatic) {
        return need_state("coins");
    }
    if (const OwnedPet* pet = actor.state().find_family(family);
        pet == nullptr || pet->state == Custody::reclaimable) {
        return Refusal{"not_held", "Only a pet that is held or following can be insured."};
    }
    if (is_automatic || actor.state().is_insured(family)) {
        return Refusal{"already_insured", "That pet is already insured."};
    }
    if (price > 0 && *coins < price) {
        return too_dear(price);
    }
    const world::Seq payment = charge(actor, price);
    actor.edit().policies.push_back({family, insure.pet->item, payment});
    actor.emit(event::Insured{family});
    return std::nullopt;
}

Outcome handle(const ResolvedReclaim& reclaim, const Actor& actor) {
    const std::string& family = reclaim.pet->key;
    const OwnedPet* pet = waiting_at_probita(actor.state(), family);
    const std::int64_t price = pet != nullptr && pet->free_to_reclaim ? 0 : actor.setup.data.reclaim_price;
    const std::optional<std::int64_t> free_slots = actor.context.free_slots(actor.id);
    const std::optional<std::int64_t> coins = actor.context.coins(actor.id);
    if (!free_slots || (price > 0 && !coins)) {
        return need_state(free_slots ? "coins" : "free_slots");
    }
    if (pet == nullptr) {
        return actor.setup.insurance == Insurance::automatic || actor.state().is_insured(family)
                   ? Refusal{"not_lost", "That pet is not waiting to be reclaimed."}
                   : Refusal{"not_insured", "That pet is not insured."};
    }
    if (*free_slots <= 0) {
        return Refusal{"no_space", actor.setup.data.messages.pickup_no_space};
    }
    if (price > 0 && *coins < price) {
        return too_dear(price);
    }
    const ItemId item = pet->item;
    // A free reclaim still rests on whatever paid for the gift that bounced.
    const world::Seq payment = price > 0 ? charge(actor, price) : pet->paid_by;
    actor.edit().at(item) = {.pet = family, .item = item, .paid_by = payment};
    hand_over(actor, item);
    actor.emit(event::Reclaimed{family, item});
    return std::nullopt;
}

/// The ledger knows which events it still rests on. One that later events have overtaken cannot be undone.
bool undo(world::Seq seq, const Actor& actor) {
    const Ledger& ledger = actor.state();
    if (const auto gift = std::ranges::find(ledger.pets, seq, &OwnedPet::given_by);
        gift != ledger.pets.end()) {
        undo_gift(actor, gift->item, seq);
    } else if (const auto pet = std::ranges::find(ledger.pets, seq, &OwnedPet::paid_by);
               pet != ledger.pets.end()) {
        undo_reclaim(actor, *pet);
    } else if (const auto policy = std::ranges::find(ledger.policies, seq, &Policy::paid_by);
               policy != ledger.policies.end()) {
        undo_insurance(actor, *policy);
    } else {
        return false;
    }
    return true;
}

}  // namespace heel::osrs
