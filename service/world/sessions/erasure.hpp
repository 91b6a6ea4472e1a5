#pragma once

#include "service/world/tick/draft.hpp"

/// Takes what an erased player wrote, or named a pet, out of what a world still holds.
namespace heel::world {

/// Clears the names of an online account's pets.
void erase_names(Draft& draft, const AccountId& id);

/// These take JSON as a reply has it: one event, a list of followers, an object of snapshots, and a whole
/// reply. An event is kept with its texts emptied, because the game may still be waiting for it.
void erase_from_event(std::string& event, const AccountId& id);
void erase_from_followers(std::string& followers, const AccountId& id);
/// A snapshot is kept too, because a save must not take a reply's events without it. `world` needs only its
/// realm and the name of its rules.
void erase_from_snapshots(std::string& snapshots, const AccountId& id, const WorldConfig& world);
void erase_from_reply(std::string& reply, const AccountId& id, const WorldConfig& world);

}  // namespace heel::world
