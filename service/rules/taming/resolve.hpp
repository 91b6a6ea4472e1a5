#pragma once

#include "service/rules/taming/requests.hpp"
#include "service/rules/taming/roster.hpp"
#include "service/rules/taming/setup.hpp"

/// Checks a request against the content, and looks up what it names. A mistake is an Error.
namespace heel::taming {

struct ResolvedTame {
    const Species* species;
    int level;
    /// The catch rate, the item and the Taming level are not filled in.
    Attempt attempt;
    std::optional<ItemId> item;
    std::int64_t count;
    std::optional<std::string> mob;
};

struct ResolvedGrant {
    const Species* species;
    int level;
};

/// An item in the player's backpack.
struct Offered {
    ItemId id;
    std::int64_t count;
    Item item;
};

struct ResolvedFeed {
    Offered offered;
};

/// An NPC that battles, by its key and its team's.
struct Trainer {
    std::string npc;
    std::string team;
};

struct ResolvedChallenge {
    std::optional<AccountId> opponent;
    Trainer trainer;
    std::vector<PetId> team;
    int format;
};

struct ResolvedAccept {
    AccountId challenger;
    std::vector<PetId> team;
};

struct ResolvedChoose {
    int slot, target;
    std::optional<std::string> ability;
    std::optional<Offered> offered;
    std::optional<PetId> pet;
};

struct ResolvedNpcSpawn {
    std::string owner;
    std::string npc;
};

ResolvedTame resolve(const Tame& tame, const Setup& setup);
ResolvedGrant resolve(const Grant& grant, const Setup& setup);
ResolvedFeed resolve(const Feed& feed, const Setup& setup);
ResolvedChallenge resolve(const Challenge& challenge, const Setup& setup);
ResolvedAccept resolve(const Accept& accept, const Setup& setup);
ResolvedChoose resolve(const Choose& choose, const Setup& setup);
ResolvedNpcSpawn resolve(const NpcSpawn& spawn, const Setup& setup);

}  // namespace heel::taming
