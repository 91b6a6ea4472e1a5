#pragma once

#include "service/rules/common/events.hpp"
#include "service/rules/minis/profile.hpp"

/// What these rules tell the game.
namespace heel::minis {
namespace event {

/// A new pet has come into being. `item_dropped` follows, or `give_item` if it goes to the backpack.
struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
    ItemId item;
    std::string_view to = "floor";
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet, item, to))

/// One copy was destroyed.
struct Lost {
    static constexpr std::string_view type = "lost";
    std::string pet;
    ItemId item;
    bool reclaimable = false;
};
BOOST_DESCRIBE_STRUCT(Lost, (), (pet, item, reclaimable))

/// A floor item, with all that the game needs to draw it.
struct ItemDropped {
    static constexpr std::string_view type = "item_dropped";
    std::int64_t object = 0;
    ItemId item{};
    std::string pet;
    double x = 0, y = 0;
    world::Instance floor;
    std::string name;
    std::string rarity;
    std::string beacon;
    std::string icon;
    bool expires = false;
    bool evictable = false;
};
BOOST_DESCRIBE_STRUCT(ItemDropped, (),
                      (object, item, pet, x, y, floor, name, rarity, beacon, icon, expires, evictable))

struct ItemRemoved {
    static constexpr std::string_view type = "item_removed";
    std::int64_t object;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(ItemRemoved, (), (object, item))

/// What a drop-all must leave in the backpack.
struct Kept {
    static constexpr std::string_view type = "kept";
    std::vector<ItemId> items;
};
BOOST_DESCRIBE_STRUCT(Kept, (), (items))

struct Summoned {
    static constexpr std::string_view type = "summoned";
    std::string pet;
    ItemId item;
    /// True if this kind is new to the menagerie.
    bool first;
};
BOOST_DESCRIBE_STRUCT(Summoned, (), (pet, item, first))

/// A dismissal is not a death, so the game must not run its death handlers.
struct Dismissed {
    static constexpr std::string_view type = "dismissed";
    std::string pet;
    bool loot = false;
};
BOOST_DESCRIBE_STRUCT(Dismissed, (), (pet, loot))

}  // namespace event

using Events =
    world::TypeList<rules::GiveItem, rules::TakeItem, event::Received, event::Lost, event::ItemDropped,
                    event::ItemRemoved, event::Kept, event::Summoned, event::Dismissed>;

}  // namespace heel::minis
