#pragma once

#include "service/rules/common/events.hpp"
#include "service/rules/osrs/data.hpp"

/// What these rules tell the game.
namespace heel::osrs {
namespace event {

using rules::Charge;
using rules::GiveItem;
using rules::Message;
using rules::TakeItem;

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

/// The save holds a pet that heel did not know of, or had at Probita's. It now counts as held.
struct Adopted {
    static constexpr std::string_view type = "adopted";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(Adopted, (), (pet, item))

/// At each login, of a stored pet for which this world's claims have no follower.
struct NotInClaims {
    static constexpr std::string_view type = "not_in_claims";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(NotInClaims, (), (pet, item))

}  // namespace event

using Events = world::TypeList<event::Charge, event::GiveItem, event::Message, event::TakeItem, event::Say,
                               event::Received, event::Duplicate, event::NoRoom, event::Lost, event::Insured,
                               event::Reclaimed, event::Adopted, event::NotInClaims>;

}  // namespace heel::osrs
