#pragma once

#include "rates/chance/inputs.hpp"
#include "rates/table/rate_table.hpp"
#include "service/rules/common/requests.hpp"

/// What the game may ask of these rules.
namespace heel::osrs {

using world::AccountId;
using world::Integer;

inline constexpr std::int64_t max_yield_count = 1'000'000;

/// One player's boost, and the inputs of a formula. A source passes over those that it does not take.
struct RollInputs {
    std::optional<world::Number<0, rates::max_boost>> boost;
    std::optional<Integer<0, rates::max_points>> points, team_points;
    std::optional<Integer<0, rates::max_raid_level>> raid_level;
    std::optional<Integer<1, rates::max_party>> party;
    std::optional<world::Number<0, 1>> share;
    std::optional<bool> mvp;
    std::optional<Integer<rates::min_level, rates::max_level>> task_level;
};
BOOST_DESCRIBE_STRUCT(RollInputs, (), (boost, points, team_points, raid_level, party, share, mvp, task_level))

struct Yield : RollInputs {
    static constexpr std::string_view type = "yield";
    std::string source;
    std::optional<Integer<rates::min_level, rates::max_level>> level;
    Integer<0, world::limits::number, 0> xp;
    Integer<1, max_yield_count, 1> count;
    std::optional<world::OneOf<rates::moment_names>> moment;
    std::optional<world::TextOrNumber> rune;
};
BOOST_DESCRIBE_STRUCT(Yield, (RollInputs), (source, level, xp, count, moment, rune))

struct Damage : RollInputs {
    AccountId account;
    Integer<0, 1'000'000'000'000> amount;
    /// The player counts towards the team, but their roll is sent apart.
    bool no_roll = false;
};
BOOST_DESCRIBE_STRUCT(Damage, (RollInputs), (account, amount, no_roll))

struct Kill {
    static constexpr std::string_view type = "kill";
    static constexpr bool from_account = false;
    NpcId npc{};
    std::vector<Damage> damage;
    Integer<0, world::limits::delay_ticks, 0> vanish_in;
    bool on_task = false;
    /// The default is the number of players that `damage` lists.
    std::optional<Integer<1, rates::max_party>> party;
    std::optional<std::string> choice;
};
BOOST_DESCRIBE_STRUCT(Kill, (), (npc, damage, vanish_in, on_task, party, choice))

struct Reward : RollInputs {
    static constexpr std::string_view type = "reward";
    std::string source;
    Integer<0, world::limits::number, 0> xp;
    Integer<1, max_yield_count, 1> count;
};
BOOST_DESCRIBE_STRUCT(Reward, (RollInputs), (source, xp, count))

struct Grant {
    static constexpr std::string_view type = "grant";
    static constexpr bool waits_for_login = true;
    world::TextOrNumber pet;
};
BOOST_DESCRIBE_STRUCT(Grant, (), (pet))

struct Drop {
    static constexpr std::string_view type = "drop";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Drop, (), (item))

struct Destroy {
    static constexpr std::string_view type = "destroy";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Destroy, (), (item))

struct Use {
    static constexpr std::string_view type = "use";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Use, (), (item))

/// The follower that a player clicked on.
struct Clicked {
    /// Left out when the follower is the player's own.
    std::optional<AccountId> owner;
    std::optional<world::FollowerId> follower;
};
BOOST_DESCRIBE_STRUCT(Clicked, (), (owner, follower))

struct PickUp : Clicked {
    static constexpr std::string_view type = "pick_up";
};
BOOST_DESCRIBE_STRUCT(PickUp, (Clicked), ())

struct Talk : Clicked {
    static constexpr std::string_view type = "talk";
};
BOOST_DESCRIBE_STRUCT(Talk, (Clicked), ())

struct Morph : Clicked {
    static constexpr std::string_view type = "morph";
    std::optional<world::TextOrNumber> form;
};
BOOST_DESCRIBE_STRUCT(Morph, (Clicked), (form))

struct Call {
    static constexpr std::string_view type = "call";
};

struct Death {
    static constexpr std::string_view type = "death";
    bool safe = false;
    /// An item is listed once for each copy.
    std::vector<ItemId> lost_items;
    /// Whether the game has removed them, or leaves that to `take_item`.
    std::optional<bool> items_removed;
};
BOOST_DESCRIBE_STRUCT(Death, (), (safe, lost_items, items_removed))

struct Insure {
    static constexpr std::string_view type = "insure";
    world::TextOrNumber pet;
};
BOOST_DESCRIBE_STRUCT(Insure, (), (pet))

struct Reclaim {
    static constexpr std::string_view type = "reclaim";
    world::TextOrNumber pet;
};
BOOST_DESCRIBE_STRUCT(Reclaim, (), (pet))

using Requests = world::TypeList<Yield, Kill, Reward, Grant, Drop, Destroy, Use, PickUp, Talk, Morph, Call,
                                 Death, Insure, Reclaim>;

}  // namespace heel::osrs
