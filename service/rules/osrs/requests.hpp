#pragma once

#include "service/rules/common/requests.hpp"
#include "service/rules/osrs/setup.hpp"

namespace heel::osrs {

using world::AccountId;

inline constexpr std::int64_t max_yield_count = 1'000'000;

/// A source as the game named it, and the rate that it means, if any.
struct NamedSource {
    std::string typed;
    const rates::Rate* rate = nullptr;
};

struct Yield {
    NamedSource source;
    rates::Skiller skiller;
    std::int64_t count = 1;
    std::optional<rates::Moment> moment;
    /// The form of the rune crafted, if it has one.
    std::optional<ItemId> rune_form;
    /// An altar of several runes, and the game did not say which.
    bool any_rune = false;
};
struct Kill {
    static constexpr bool from_account = false;
    NpcId npc{};
    /// None if no one dealt any damage.
    std::optional<AccountId> top_damager;
    world::Clock vanish_in = 0;
    bool on_task = false;
};
struct Reward {
    NamedSource source;
};
struct Grant {
    static constexpr bool waits_for_login = true;
    decoder::PetForm pet;
};

struct Drop {
    ItemId item{};
};
struct Destroy {
    ItemId item{};
};
struct Use {
    ItemId item{};
};
/// The follower that a player clicked on.
struct Clicked {
    /// None for the player's own.
    std::optional<AccountId> owner;
    std::optional<world::FollowerId> follower;
};
struct PickUp : Clicked {};
struct Talk : Clicked {};
struct Morph : Clicked {};
struct Call {};

struct Death {
    bool safe = false;
    std::vector<ItemId> lost_items;
};
struct Insure {
    const decoder::Pet* pet;
};
struct Reclaim {
    const decoder::Pet* pet;
};

using Request = std::variant<Yield, Kill, Reward, Grant, Drop, Destroy, Use, PickUp, Talk, Morph, Call, Death,
                             Insure, Reclaim>;

using Parsers = rules::Parsers<Request, Setup>;
const Parsers& parsers();

}  // namespace heel::osrs
