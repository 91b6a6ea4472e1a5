#pragma once

#include "service/rules/common/requests.hpp"
#include "service/rules/taming/catching.hpp"

/// What the game may ask of these rules.
namespace heel::taming {

using world::AccountId;
using world::Integer;

using PetNumber = Integer<1, world::limits::number>;
using Level = Integer<1, battle::max_level>;
/// How many of the item the player has. One tick's requests spend no more than that.
using Copies = Integer<1, max_id, 1>;

/// What the game says that an item restores. It is used for an item that the content does not have.
struct Restoring {
    Integer<0, 1'000'000, 0> restores;
    Integer<0, 100, 0> restores_percent;
};
BOOST_DESCRIBE_STRUCT(Restoring, (), (restores, restores_percent))

struct Tame {
    static constexpr std::string_view type = "tame";
    std::string species;
    /// If it is left out, the lowest that the species has in the wild.
    std::optional<Level> level;
    Integer<1, max_id> max_hp;
    Integer<1, max_id> hp;
    std::optional<world::OneOf<status_names>> status;
    std::optional<ItemId> item;
    Copies count;
    /// The game's id for the creature, so that two players cannot both have it.
    std::optional<world::TextOrNumber> mob;
};
BOOST_DESCRIBE_STRUCT(Tame, (), (species, level, max_hp, hp, status, item, count, mob))

struct Grant {
    static constexpr std::string_view type = "grant";
    static constexpr bool waits_for_login = true;
    /// A species.
    std::string pet;
    Integer<1, battle::max_level, 1> level;
};
BOOST_DESCRIBE_STRUCT(Grant, (), (pet, level))

struct Summon {
    static constexpr std::string_view type = "summon";
    PetNumber pet_id;
};
BOOST_DESCRIBE_STRUCT(Summon, (), (pet_id))

struct PutAway {
    static constexpr std::string_view type = "put_away";
};

struct Release {
    static constexpr std::string_view type = "release";
    PetNumber pet_id;
};
BOOST_DESCRIBE_STRUCT(Release, (), (pet_id))

/// The same as `release`, under the name that the other rule sets have for it.
struct Destroy : Release {
    static constexpr std::string_view type = "destroy";
};
BOOST_DESCRIBE_STRUCT(Destroy, (Release), ())

struct ListRoster {
    static constexpr std::string_view type = "roster";
};

/// A hostile has come near, or the owner has pointed one out.
struct Hostile {
    static constexpr std::string_view type = "hostile";
    world::TextOrNumber target;
    std::optional<world::Number<0, world::limits::coordinate>> distance;
    bool ordered = false;
};
BOOST_DESCRIBE_STRUCT(Hostile, (), (target, distance, ordered))

/// A creature has seen the pet, and asks whether it is prey.
struct Sighted {
    static constexpr std::string_view type = "sighted";
};

struct PetHit {
    static constexpr std::string_view type = "pet_hit";
    Integer<0, max_id> damage;
};
BOOST_DESCRIBE_STRUCT(PetHit, (), (damage))

struct Feed : Restoring {
    static constexpr std::string_view type = "feed";
    ItemId item{};
    Copies count;
};
BOOST_DESCRIBE_STRUCT(Feed, (Restoring), (item, count))

struct RecoverAll {
    static constexpr std::string_view type = "recover_all";
};

struct GainXp {
    static constexpr std::string_view type = "gain_xp";
    Integer<1, max_id> xp;
};
BOOST_DESCRIBE_STRUCT(GainXp, (), (xp))

struct Learn {
    static constexpr std::string_view type = "learn";
    PetNumber pet_id;
    std::string ability;
    std::optional<std::string> forget;
};
BOOST_DESCRIBE_STRUCT(Learn, (), (pet_id, ability, forget))

struct Breed {
    static constexpr std::string_view type = "breed";
    PetNumber mother;
    PetNumber father;
};
BOOST_DESCRIBE_STRUCT(Breed, (), (mother, father))

struct Ride {
    static constexpr std::string_view type = "ride";
    std::optional<std::string> travel;
};
BOOST_DESCRIBE_STRUCT(Ride, (), (travel))

struct Dismount {
    static constexpr std::string_view type = "dismount";
};

struct Challenge {
    static constexpr std::string_view type = "challenge";
    std::optional<AccountId> opponent;
    /// An NPC.
    std::optional<std::string> trainer;
    /// If it is left out, the first three pets that can come.
    std::vector<PetNumber> team;
    Integer<1, battle::largest_team, 1> format;
};
BOOST_DESCRIBE_STRUCT(Challenge, (), (opponent, trainer, team, format))

struct Accept {
    static constexpr std::string_view type = "accept";
    AccountId challenger;
    std::vector<PetNumber> team;
};
BOOST_DESCRIBE_STRUCT(Accept, (), (challenger, team))

struct Decline {
    static constexpr std::string_view type = "decline";
    AccountId challenger;
};
BOOST_DESCRIBE_STRUCT(Decline, (), (challenger))

/// A choice has one of `ability`, `switch_to` and `item`.
struct Choose : Restoring {
    static constexpr std::string_view type = "choose";
    Integer<0, battle::largest_team - 1, 0> slot;
    Integer<0, battle::largest_team - 1, 0> target;
    std::optional<std::string> ability;
    std::optional<PetNumber> switch_to;
    std::optional<ItemId> item;
    Copies count;
    /// The pet that the item is for, if not the one in the slot.
    std::optional<PetNumber> pet_id;
};
BOOST_DESCRIBE_STRUCT(Choose, (Restoring), (slot, target, ability, switch_to, item, count, pet_id))

struct Forfeit {
    static constexpr std::string_view type = "forfeit";
};

struct ClaimRewards {
    static constexpr std::string_view type = "claim_rewards";
};

struct NpcSpawn {
    static constexpr std::string_view type = "npc_spawn";
    static constexpr bool from_account = false;
    std::string npc;
    /// The game's name for this copy of the NPC, if it has several.
    std::optional<std::string> owner;
};
BOOST_DESCRIBE_STRUCT(NpcSpawn, (), (npc, owner))

struct NpcDespawn {
    static constexpr std::string_view type = "npc_despawn";
    static constexpr bool from_account = false;
    std::string owner;
};
BOOST_DESCRIBE_STRUCT(NpcDespawn, (), (owner))

using Requests = world::TypeList<Tame, Grant, Summon, PutAway, Release, Destroy, ListRoster, Hostile, Sighted,
                                 PetHit, Feed, RecoverAll, GainXp, Learn, Breed, Ride, Dismount, Challenge,
                                 Accept, Decline, Choose, Forfeit, ClaimRewards, NpcSpawn, NpcDespawn>;

}  // namespace heel::taming
