#pragma once

#include "service/world/event.hpp"
#include "service/world/values.hpp"

/// The events that mean the same under every rule set.
namespace heel::rules {

struct Message {
    static constexpr std::string_view type = "message";
    std::string text;
    /// Another account whose names are in the text, so that an erasure of that account can find it.
    std::optional<std::string> about;
};
BOOST_DESCRIBE_STRUCT(Message, (), (text, about))

/// A message for everyone near the account, except those named.
struct RoomMessage {
    static constexpr std::string_view type = "room_message";
    std::string text;
    std::vector<std::string> except;
};
BOOST_DESCRIBE_STRUCT(RoomMessage, (), (text, except))

struct GiveItem {
    static constexpr std::string_view type = "give_item";
    ItemId item;
    static world::Cost cost() { return {.slots = 1}; }
};
BOOST_DESCRIBE_STRUCT(GiveItem, (), (item))

struct TakeItem {
    static constexpr std::string_view type = "take_item";
    ItemId item;
    /// Taking an item frees no slot that heel can count on, because the item may be in the bank.
    static world::Cost cost() { return {}; }
};
BOOST_DESCRIBE_STRUCT(TakeItem, (), (item))

struct Charge {
    static constexpr std::string_view type = "charge";
    std::int64_t coins;
    world::Cost cost() const { return {.coins = coins}; }
};
BOOST_DESCRIBE_STRUCT(Charge, (), (coins))

}  // namespace heel::rules
