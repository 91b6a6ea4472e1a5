#include "service/rules/osrs/actor.hpp"

namespace heel::osrs {

namespace {

bool is_duplicate(const Actor& actor, std::string_view family) {
    return std::ranges::any_of(actor.state().pets, [&](const OwnedPet& owned) {
        return owned.pet == family &&
               (owned.state != Custody::reclaimable || actor.setup.reclaimable_is_duplicate);
    });
}

/// Moves a new pet from the follower's slot to its place, and returns what to tell its owner.
const std::string& deliver(const Actor& actor, ItemId item, event::Destination to) {
    const Messages& messages = actor.setup.data.messages;
    switch (to) {
        case event::Destination::follower:
            return messages.follower;
        case event::Destination::backpack:
            hand_over(actor, item);
            return messages.backpack;
        case event::Destination::bank:
            hand_over(actor, item, event::Container::bank);
            return messages.bank;
        case event::Destination::probita:
            break;
    }
    OwnedPet& pet = actor.edit().at(item);
    pet.state = Custody::reclaimable;
    pet.free_to_reclaim = true;
    actor.emit(event::NoRoom{pet.pet, item, true});
    return messages.probita;
}

}  // namespace

std::optional<event::Destination> destination_of_a_gift(const Actor& actor) {
    if (actor.state().following() == nullptr) {
        return event::Destination::follower;
    }
    if (actor.context.free_slots(actor.id).value() > 0) {
        return event::Destination::backpack;
    }
    if (actor.setup.no_room == NoRoom::nothing) {
        return std::nullopt;
    }
    return actor.setup.no_room == NoRoom::bank ? event::Destination::bank : event::Destination::probita;
}

Outcome check_can_receive(const Actor& actor) {
    if (actor.state().following() != nullptr && !actor.context.free_slots(actor.id)) {
        return need_state("free_slots");
    }
    return std::nullopt;
}

void hand_over(const Actor& actor, ItemId item, std::optional<event::Container> container) {
    const world::Seq gift = actor.emit(event::GiveItem{{item}, container});
    OwnedPet& pet = actor.edit().at(item);
    pet.state = Custody::held;
    pet.given_by = gift;
}

void receive(const Actor& actor, decoder::PetForm gift, const std::optional<Luck>& luck) {
    const std::string& family = gift.pet->key;
    const ItemId item = gift.form->item;
    if (is_duplicate(actor, family)) {
        actor.emit(event::Duplicate{family, item});
        actor.emit(event::Message{actor.setup.data.messages.duplicate});
        return;
    }
    const std::optional<event::Destination> to = destination_of_a_gift(actor);
    if (!to) {
        actor.emit(event::NoRoom{family, item});
        return;
    }

    // One that waited at Probita's comes off her books, or it could be reclaimed as a second.
    std::erase_if(actor.edit().pets, [&](const OwnedPet& owned) { return owned.pet == family; });
    actor.edit().pets.push_back({family, item, Custody::following});
    insure_if_automatic(actor, item);
    event::Received received{family, item, *to, gift.pet->name};
    if (luck) {
        received.source = luck->source;
        received.one_in = luck->one_in;
    }
    actor.emit(received);
    actor.emit(event::Message{deliver(actor, item, *to)});
}

Outcome handle(const ResolvedGrant& grant, const Actor& actor) {
    if (Outcome refusal = check_can_receive(actor)) {
        return refusal;
    }
    if (actor.context.can_wait() && !destination_of_a_gift(actor) &&
        !is_duplicate(actor, grant.pet.pet->key)) {
        return Refusal{"no_space", actor.setup.data.messages.pickup_no_space};
    }
    receive(actor, grant.pet);
    return std::nullopt;
}

}  // namespace heel::osrs
