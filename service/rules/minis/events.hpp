#pragma once

#include "support/json.hpp"

namespace heel::minis::event {

/// A new pet has come into being. `item_dropped` follows.
struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
    ItemId item;
    std::string_view to = "floor";
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet, item, to))

struct ItemRemoved {
    static constexpr std::string_view type = "item_removed";
    std::int64_t object;
};
BOOST_DESCRIBE_STRUCT(ItemRemoved, (), (object))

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
    /// It is new to the menagerie.
    bool first;
};
BOOST_DESCRIBE_STRUCT(Summoned, (), (pet, item, first))

/// It is no death, so the game must not run its death handlers.
struct Dismissed {
    static constexpr std::string_view type = "dismissed";
    std::string pet;
    bool loot = false;
};
BOOST_DESCRIBE_STRUCT(Dismissed, (), (pet, loot))

}  // namespace heel::minis::event
