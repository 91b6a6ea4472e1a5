#pragma once

#include "service/rules/common/requests.hpp"
#include "service/rules/taming/catching.hpp"
#include "service/rules/taming/roster.hpp"
#include "service/rules/taming/setup.hpp"

namespace heel::taming {

using world::AccountId;

struct Tame {
    const Species* species;
    int level;
    /// Without its catch rate, item and level.
    Attempt attempt;
    std::optional<ItemId> item;
    /// The game's id for the creature, so that two players cannot both have it.
    std::optional<std::string> mob;
};
struct Summon {
    PetId pet;
};
struct PutAway {};
struct Release {
    PetId pet;
};
struct ListRoster {};

/// A hostile has come near, or the owner has pointed one out.
struct Hostile {
    std::string target;
    double distance;
    bool ordered;
};
/// A creature has seen the pet, and asks whether it is prey.
struct Sighted {};
struct PetHit {
    std::int64_t damage;
};
/// An item, with what the game says that it restores where the content does not know it.
struct Offered {
    ItemId id;
    Item item;
};
struct Feed {
    Offered offered;
};
struct RecoverAll {};

struct GainXp {
    std::int64_t xp;
};
struct Learn {
    PetId pet;
    std::string ability;
    std::optional<std::string> forget;
};
struct Breed {
    PetId mother, father;
};
struct Ride {
    std::optional<std::string> travel;
};
struct Dismount {};

/// With no team, the first three that can come.
struct Challenge {
    std::optional<AccountId> opponent;
    /// The key of a trainer's team.
    std::string trainer;
    std::vector<PetId> team;
    int format;
};
struct Accept {
    AccountId challenger;
    std::vector<PetId> team;
};
struct Decline {
    AccountId challenger;
};
/// An ability, a change or an item.
struct Choose {
    int slot, target;
    std::optional<std::string> ability;
    std::optional<Offered> offered;
    std::optional<PetId> pet;
};
struct Forfeit {};
struct ClaimRewards {};

struct NpcSpawn {
    static constexpr bool from_account = false;
    std::string owner;
    std::string npc;
};
struct NpcDespawn {
    static constexpr bool from_account = false;
    std::string owner;
};

using Request = std::variant<Tame, Summon, PutAway, Release, ListRoster, Hostile, Sighted, PetHit, Feed,
                             RecoverAll, GainXp, Learn, Breed, Ride, Dismount, Challenge, Accept, Decline,
                             Choose, Forfeit, ClaimRewards, NpcSpawn, NpcDespawn>;
using Parsers = rules::Parsers<Request, Setup>;
const Parsers& parsers();

}  // namespace heel::taming
