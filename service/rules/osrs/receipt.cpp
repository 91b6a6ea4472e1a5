#include "service/rules/osrs/actor.hpp"

namespace heel::osrs {

namespace {

bool is_duplicate(const Actor& actor, std::string_view family) {
    return std::ranges::any_of(actor.state().pets, [&](const OwnedPet& owned) {
        return owned.pet == family &&
               (owned.state != Custody::reclaimable || actor.setup.reclaimable_is_duplicate);
    });
}

bool has_room(const Actor& actor) {
    return actor.state().following() == nullptr || actor.context.free_slots(actor.id).value() > 0;
}

}  // namespace

Outcome check_can_receive(const Actor& actor) {
    if (actor.state().following() != nullptr && !actor.context.free_slots(actor.id)) {
        return need_state("free_slots");
    }
    return std::nullopt;
}

void hand_over(const Actor& actor, ItemId item) {
    const world::Seq gift = actor.emit(event::GiveItem{item});
    OwnedPet& pet = actor.edit().at(item);
    pet.state = Custody::held;
    pet.given_by = gift;
}

/// Follower first, backpack second, nothing third.
void receive(const Actor& actor, decoder::PetForm gift) {
    const std::string& family = gift.pet->key;
    const ItemId item = gift.form->item;
    if (is_duplicate(actor, family)) {
        actor.emit(event::Duplicate{family, item});
        actor.emit(event::Message{actor.setup.data.messages.duplicate});
        return;
    }
    const bool follows = actor.state().following() == nullptr;
    if (!has_room(actor)) {
        actor.emit(event::NoRoom{family, item});
        return;
    }

    // One that waited at Probita's comes off her books, or it could be reclaimed as a second.
    std::erase_if(actor.edit().pets, [&](const OwnedPet& owned) { return owned.pet == family; });
    actor.edit().pets.push_back({family, item, Custody::following});
    actor.emit(
        event::Received{family, item, follows ? event::Destination::follower : event::Destination::backpack});
    if (!follows) {
        hand_over(actor, item);
    }
    actor.emit(
        event::Message{follows ? actor.setup.data.messages.follower : actor.setup.data.messages.backpack});
}

Outcome handle(const ResolvedGrant& grant, const Actor& actor) {
    if (Outcome refusal = check_can_receive(actor)) {
        return refusal;
    }
    if (actor.context.can_wait() && !has_room(actor) && !is_duplicate(actor, grant.pet.pet->key)) {
        return Refusal{"no_space", actor.setup.data.messages.pickup_no_space};
    }
    receive(actor, grant.pet);
    return std::nullopt;
}

}  // namespace heel::osrs
