#pragma once

#include "service/rules/osrs/data.hpp"
#include "service/world/event.hpp"

/// What these rules tell the game. An event with a `cost` is durable: it orders a change to an inventory.
namespace heel::osrs::event {

struct Message {
    static constexpr std::string_view type = "message";
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Message, (), (text))

struct Say {
    static constexpr std::string_view type = "say";
    Speaker speaker;
    std::string text;
    rates::Basis basis;
};
BOOST_DESCRIBE_STRUCT(Say, (), (speaker, text, basis))

enum class Destination : std::uint8_t { follower, backpack };
BOOST_DESCRIBE_ENUM(Destination, follower, backpack)

struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
    ItemId item;
    Destination to;
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet, item, to))

struct Duplicate {
    static constexpr std::string_view type = "duplicate";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(Duplicate, (), (pet, item))

struct NoRoom {
    static constexpr std::string_view type = "no_room";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(NoRoom, (), (pet, item))

struct GiveItem {
    static constexpr std::string_view type = "give_item";
    ItemId item;
    static world::Cost cost() { return {.slots = 1}; }
};
BOOST_DESCRIBE_STRUCT(GiveItem, (), (item))

struct TakeItem {
    static constexpr std::string_view type = "take_item";
    ItemId item;
    /// It frees no slot that heel can count on: the item may be in the bank.
    static world::Cost cost() { return {}; }
};
BOOST_DESCRIBE_STRUCT(TakeItem, (), (item))

struct Charge {
    static constexpr std::string_view type = "charge";
    std::int64_t coins;
    world::Cost cost() const { return {.coins = coins}; }
};
BOOST_DESCRIBE_STRUCT(Charge, (), (coins))

struct Lost {
    static constexpr std::string_view type = "lost";
    std::string pet;
    ItemId item;
    bool reclaimable;
};
BOOST_DESCRIBE_STRUCT(Lost, (), (pet, item, reclaimable))

struct Insured {
    static constexpr std::string_view type = "insured";
    std::string pet;
};
BOOST_DESCRIBE_STRUCT(Insured, (), (pet))

struct Reclaimed {
    static constexpr std::string_view type = "reclaimed";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(Reclaimed, (), (pet, item))

/// At each login, of a stored pet for which this world's claims have no follower.
struct NotInClaims {
    static constexpr std::string_view type = "not_in_claims";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(NotInClaims, (), (pet, item))

using Any = std::variant<Message, Say, Received, Duplicate, NoRoom, GiveItem, TakeItem, Charge, Lost, Insured,
                         Reclaimed, NotInClaims>;

world::EventBody body_of(const Any& any);

}  // namespace heel::osrs::event
