#pragma once

#include "service/rules/common/events.hpp"
#include "service/rules/taming/reports.hpp"

/// What these rules tell the game. `pet` is a species' key.
namespace heel::taming {
namespace event {

/// A pet has joined the roster, by taming, by a grant or from an egg.
struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
    PetId pet_id;
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet, pet_id))

/// The pet was released.
struct Lost {
    static constexpr std::string_view type = "lost";
    std::string pet;
    PetId pet_id;
    bool reclaimable = false;
};
BOOST_DESCRIBE_STRUCT(Lost, (), (pet, pet_id, reclaimable))

struct Tamed {
    static constexpr std::string_view type = "tamed";
    std::string pet;
    PetId pet_id;
    int level;
    std::string nature;
    std::string_view sex;
    double chance;
    std::optional<std::string> mob;
};
BOOST_DESCRIBE_STRUCT(Tamed, (), (pet, pet_id, level, nature, sex, chance, mob))

struct BrokeFree {
    static constexpr std::string_view type = "broke_free";
    std::string pet;
    double chance;
};
BOOST_DESCRIBE_STRUCT(BrokeFree, (), (pet, chance))

struct Summoned {
    static constexpr std::string_view type = "summoned";
    std::string pet;
    PetId pet_id;
    std::int64_t hp;
    std::int64_t max_hp;
};
BOOST_DESCRIBE_STRUCT(Summoned, (), (pet, pet_id, hp, max_hp))

struct PutAway {
    static constexpr std::string_view type = "put_away";
    std::string pet;
    PetId pet_id;
    bool defeated;
};
BOOST_DESCRIBE_STRUCT(PutAway, (), (pet, pet_id, defeated))

struct Roster {
    static constexpr std::string_view type = "roster";
    std::vector<PetReport> pets;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (pets))

struct Prey {
    static constexpr std::string_view type = "prey";
    bool is_prey;
};
BOOST_DESCRIBE_STRUCT(Prey, (), (is_prey))

struct PetAttack {
    static constexpr std::string_view type = "pet_attack";
    std::string pet;
    std::string target;
    std::int64_t damage;
    std::string_view animation;
};
BOOST_DESCRIBE_STRUCT(PetAttack, (), (pet, target, damage, animation))

/// Not sent for each tick of rest, only at its end.
struct Health {
    static constexpr std::string_view type = "pet_health";
    PetId pet_id;
    std::int64_t hp;
    std::int64_t max_hp;
    int bond;
};
BOOST_DESCRIBE_STRUCT(Health, (), (pet_id, hp, max_hp, bond))

struct Recovered {
    static constexpr std::string_view type = "recovered";
    std::size_t pets;
};
BOOST_DESCRIBE_STRUCT(Recovered, (), (pets))

struct Levelled {
    static constexpr std::string_view type = "levelled";
    std::string pet;
    PetId pet_id;
    int level;
};
BOOST_DESCRIBE_STRUCT(Levelled, (), (pet, pet_id, level))

struct Learned {
    static constexpr std::string_view type = "learned";
    PetId pet_id;
    std::string ability;
    std::optional<std::string> forgot;
};
BOOST_DESCRIBE_STRUCT(Learned, (), (pet_id, ability, forgot))

/// The pet knows four abilities already, so its owner must choose.
struct CanLearn {
    static constexpr std::string_view type = "can_learn";
    PetId pet_id;
    std::string ability;
};
BOOST_DESCRIBE_STRUCT(CanLearn, (), (pet_id, ability))

struct Evolved {
    static constexpr std::string_view type = "evolved";
    std::string pet;
    PetId pet_id;
    std::string from;
};
BOOST_DESCRIBE_STRUCT(Evolved, (), (pet, pet_id, from))

struct EggLaid {
    static constexpr std::string_view type = "egg_laid";
    std::string pet;
    PetId pet_id;
    int steps;
};
BOOST_DESCRIBE_STRUCT(EggLaid, (), (pet, pet_id, steps))

struct Hatched {
    static constexpr std::string_view type = "hatched";
    std::string pet;
    PetId pet_id;
};
BOOST_DESCRIBE_STRUCT(Hatched, (), (pet, pet_id))

struct Mounted {
    static constexpr std::string_view type = "mounted";
    std::string pet;
    int speed_bonus;
    std::string travel;
};
BOOST_DESCRIBE_STRUCT(Mounted, (), (pet, speed_bonus, travel))

struct Dismounted {
    static constexpr std::string_view type = "dismounted";
    std::string pet;
    double ring;
};
BOOST_DESCRIBE_STRUCT(Dismounted, (), (pet, ring))

/// Sent to both players.
struct Challenged {
    static constexpr std::string_view type = "challenged";
    std::string challenger;
    std::string opponent;
    int format;
};
BOOST_DESCRIBE_STRUCT(Challenged, (), (challenger, opponent, format))

struct ChallengeEnded {
    static constexpr std::string_view type = "challenge_ended";
    std::string challenger;
    std::string opponent;
    std::string_view why;
};
BOOST_DESCRIBE_STRUCT(ChallengeEnded, (), (challenger, opponent, why))

struct TeamMember {
    std::string pet;
    int level;
    int hp;
    world::Nullable<std::string> sprite;
    std::string_view seen_from;
    /// These two are given only for the player's own side.
    std::optional<PetId> pet_id;
    std::optional<std::vector<battle::Known>> abilities;
};
BOOST_DESCRIBE_STRUCT(TeamMember, (), (pet, level, hp, sprite, seen_from, pet_id, abilities))

struct BattleStarted {
    static constexpr std::string_view type = "battle_started";
    std::int64_t battle;
    int side;
    Mode mode;
    int format;
    SceneArt scene;
    std::array<std::vector<TeamMember>, 2> teams;
};
BOOST_DESCRIBE_STRUCT(BattleStarted, (), (battle, side, mode, format, scene, teams))

struct BattleTurn {
    static constexpr std::string_view type = "battle_turn";
    std::int64_t battle;
    int turn;
    std::vector<battle::Happening> log;
};
BOOST_DESCRIBE_STRUCT(BattleTurn, (), (battle, turn, log))

struct BattleEnded {
    static constexpr std::string_view type = "battle_ended";
    std::int64_t battle;
    std::string_view result;
    std::string_view why;
};
BOOST_DESCRIBE_STRUCT(BattleEnded, (), (battle, result, why))

struct Pay {
    static constexpr std::string_view type = "pay";
    std::int64_t coins;
    static world::Cost cost() { return {}; }
};
BOOST_DESCRIBE_STRUCT(Pay, (), (coins))

/// There was no room for these. `claim_rewards` tries again.
struct RewardWaiting {
    static constexpr std::string_view type = "reward_waiting";
    std::vector<ItemId> items;
};
BOOST_DESCRIBE_STRUCT(RewardWaiting, (), (items))

}  // namespace event

using Events =
    world::TypeList<rules::GiveItem, rules::TakeItem, event::Received, event::Lost, event::Tamed,
                    event::BrokeFree, event::Summoned, event::PutAway, event::Roster, event::Prey,
                    event::PetAttack, event::Health, event::Recovered, event::Levelled, event::Learned,
                    event::CanLearn, event::Evolved, event::EggLaid, event::Hatched, event::Mounted,
                    event::Dismounted, event::Challenged, event::ChallengeEnded, event::BattleStarted,
                    event::BattleTurn, event::BattleEnded, event::Pay, event::RewardWaiting>;

}  // namespace heel::taming
