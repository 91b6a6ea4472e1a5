#pragma once

#include "service/rules/osrs/events.hpp"
#include "service/rules/osrs/ledger.hpp"
#include "service/rules/osrs/requests.hpp"
#include "service/world/turn.hpp"

namespace heel::osrs {

using world::Refusal;
/// Nothing if the request was applied.
using Outcome = std::optional<Refusal>;

/// The account that a rule is being applied to.
struct Actor {
    const Setup& setup;
    world::Turn& turn;
    AccountId id;

    const Ledger& ledger() const { return turn.state<Ledger>(id); }
    /// Only once every check has passed. What `ledger` returned before may not show the change.
    Ledger& edit() const { return turn.edit<Ledger>(id); }
    world::Seq emit(const event::Any& event) const { return turn.emit(id, event::body_of(event)); }
    const Messages& messages() const { return setup.data.messages; }
};

inline Refusal need_state(std::string_view fields) {
    return {"need_state", fmt::format("The game has not sent this player's {}.", fields)};
}

// receipt.cpp: who gets a pet, and where it goes.
/// Whether the receipt rule has the figures that it would need.
Outcome check_can_receive(const Actor& actor);
void receive(const Actor& actor, decoder::PetForm gift);
/// Puts an owned pet into the backpack.
void hand_over(const Actor& actor, ItemId item);
Outcome handle(const Grant& grant, const Actor& actor);

// rolls.cpp: when the dice are rolled.
Outcome handle(const Yield& yield, const Actor& actor);
Outcome handle(const Kill& kill, const Actor& actor);
Outcome handle(const Reward& reward, const Actor& actor);
/// False if it has to wait for the game to send the top damager's figures.
bool vanish_corpse(const json::value& corpse, const Setup& setup, world::Turn& turn);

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
Outcome handle(const Morph& morph, const Actor& actor);
Outcome handle(const Use& use, const Actor& actor);

// probita.cpp: losing a pet, and getting it back.
Outcome handle(const Death& death, const Actor& actor);
Outcome handle(const Insure& insure, const Actor& actor);
Outcome handle(const Reclaim& reclaim, const Actor& actor);
Outcome handle(const Bounce& bounce, const Actor& actor);

}  // namespace heel::osrs
