#pragma once

#include <array>

#include "service/rules/common/requests.hpp"

/// What the game may ask of these rules.
namespace heel::shop {

struct List {
    static constexpr std::string_view type = "list";
};

struct Buy {
    static constexpr std::string_view type = "buy";
    /// A name, the start of one, or a template's id.
    world::TextOrNumber pet;
    bool confirm = false;
};
BOOST_DESCRIBE_STRUCT(Buy, (), (pet, confirm))

struct Release {
    static constexpr std::string_view type = "release";
};

inline constexpr std::array<std::string_view, 1> pet_verbs{"release"};

/// The player typed `pet`, which shows the pet, or `pet release`.
struct PetCommand {
    static constexpr std::string_view type = "pet";
    std::optional<world::OneOf<pet_verbs>> rest;
};
BOOST_DESCRIBE_STRUCT(PetCommand, (), (rest))

struct Look {
    static constexpr std::string_view type = "look";
};

struct CombatRound {
    static constexpr std::string_view type = "combat_round";
    static constexpr std::int64_t most = 1'000'000'000'000;
    /// The target as it reads in a sentence, such as "the goblin".
    std::string target;
    world::Integer<0, most> base_damage;
    std::optional<world::Integer<0, most>> armour;
    /// The American spelling, which is used when `armour` is left out.
    world::Integer<0, most, 0> armor;
    /// The target's HP after the owner's own blow.
    std::optional<world::Integer<-most, most>> target_hp;
};
BOOST_DESCRIBE_STRUCT(CombatRound, (), (target, base_damage, armour, armor, target_hp))

using Requests = world::TypeList<List, Buy, Release, PetCommand, Look, CombatRound>;

}  // namespace heel::shop
