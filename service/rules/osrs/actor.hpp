#pragma once

#include "service/rules/common/actor.hpp"
#include "service/rules/osrs/corpse.hpp"
#include "service/rules/osrs/events.hpp"
#include "service/rules/osrs/ledger.hpp"
#include "service/rules/osrs/resolve.hpp"

namespace heel::osrs {

using rules::need_state;
using world::Outcome;
using world::Refusal;

using Actor = rules::Actor<Setup, Ledger, Events>;

/// The pet that follows, unless it is missing. One that is missing still keeps the slot.
inline const OwnedPet* pet_here(const Actor& actor) {
    return actor.pet_is_missing() ? nullptr : actor.state().following();
}

// receipt.cpp: who gets a pet, and where it goes.
/// Refuses if `receive` would need the free slots, and the game has not sent them.
Outcome check_can_receive(const Actor& actor);
/// Follower first, backpack second, and then as the world has it. None if there is nowhere.
std::optional<event::Destination> destination_of_a_gift(const Actor& actor);
/// What a pet was rolled for.
struct Luck {
    std::string source;
    double one_in = 1;
};
void receive(const Actor& actor, decoder::PetForm gift, const std::optional<Luck>& luck = std::nullopt);
/// Puts an owned pet into the backpack, or into `container`.
void hand_over(const Actor& actor, ItemId item, std::optional<event::Container> container = std::nullopt);
Outcome handle(const ResolvedGrant& grant, const Actor& actor);

// rolls.cpp: when the dice are rolled.
/// Refuses a source that cannot drop its pet in this world.
Outcome check_rate(const rates::Rate& rate, const Setup& setup);
/// Gives the pet for each lucky roll. It arrives as `form` if that is one of its own, else as the roster's
/// item.
void receive_drops(const Actor& actor, const rates::Rate& rate, const rates::ExactChance& chance,
                   std::int64_t drops, std::optional<ItemId> form = std::nullopt);
Outcome handle(const ResolvedYield& yield, const Actor& actor);
Outcome handle(const ResolvedReward& reward, const Actor& actor);

// kills.cpp: who rolls for a kill.

ResolvedKill resolve(const Kill& kill, const Setup& setup);
Outcome handle(const ResolvedKill& kill, const Actor& actor);
/// False if it has to wait for the game to send the player's free slots.
bool vanish_corpse(const Corpse& corpse, const Actor& any);

// handling.cpp: what an owner does with a pet.
Outcome check_own_follower(const Clicked& clicked, const Actor& actor);
Outcome handle(const Drop& drop, const Actor& actor);
Outcome handle(const Destroy& destroy, const Actor& actor);
Outcome handle(const PickUp& pick_up, const Actor& actor);
Outcome handle(const Talk& talk, const Actor& actor);
Outcome handle(const Call& call, const Actor& actor);

// forms.cpp: how a pet changes its look.
/// False, with nothing changed, unless the follower is of that form's family.
bool transform_follower(const Actor& actor, ItemId form);
Outcome handle(const ResolvedMorph& morph, const Actor& actor);
Outcome handle(const Use& use, const Actor& actor);

// probita.cpp: losing a pet, and getting it back.
/// Where insurance is automatic, records the family's policy, which then outlasts that setting.
void insure_if_automatic(const Actor& actor, ItemId item);
/// To Probita if it is insured, else for good.
void lose(const Actor& actor, ItemId item);
Outcome handle(const Death& death, const Actor& actor);
Outcome handle(const ResolvedInsure& insure, const Actor& actor);
Outcome handle(const ResolvedReclaim& reclaim, const Actor& actor);
bool undo(world::Seq seq, const Actor& actor);

// repair.cpp: what a login says of the save's pets.
std::vector<std::string> import_pets(const world::Login& login, const Actor& actor);
void repair(const world::HeldItems& items, const Actor& actor);

}  // namespace heel::osrs
