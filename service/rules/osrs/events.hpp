#pragma once

#include "service/rules/common/events.hpp"
#include "service/rules/osrs/data.hpp"

/// What these rules tell the game.
namespace heel::osrs {
namespace event {

using rules::Charge;
using rules::Message;
using rules::TakeItem;

struct Say {
    static constexpr std::string_view type = "say";
    Speaker speaker;
    std::string text;
    rates::Basis basis;
};
BOOST_DESCRIBE_STRUCT(Say, (), (speaker, text, basis))

enum class Destination : std::uint8_t { follower, backpack, bank, probita };
BOOST_DESCRIBE_ENUM(Destination, follower, backpack, bank, probita)

enum class Container : std::uint8_t { bank };
BOOST_DESCRIBE_ENUM(Container, bank)

struct GiveItem : rules::GiveItem {
    /// Left out when the item goes to the backpack.
    std::optional<Container> to;

    world::Cost cost() const { return to ? world::Cost() : rules::GiveItem::cost(); }
};
BOOST_DESCRIBE_STRUCT(GiveItem, (rules::GiveItem), (to))

struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
    ItemId item;
    Destination to;
    std::string name;
    /// A grant has neither.
    std::optional<std::string> source;
    std::optional<double> one_in;
    /// Given only when the gift is repeated for a save that lacked it.
    std::optional<bool> again;

    /// The event is durable, so that a collection log misses nothing.
    static world::Cost cost() { return {}; }
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet, item, to, name, source, one_in, again))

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
    /// Given only when the pet waits at Probita's.
    std::optional<bool> reclaimable;
};
BOOST_DESCRIBE_STRUCT(NoRoom, (), (pet, item, reclaimable))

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
    /// Given only when staff have restored a pet that was not gone, to say where it had waited.
    std::optional<Destination> from;
};
BOOST_DESCRIBE_STRUCT(Reclaimed, (), (pet, item, from))

/// The save has a pet item that heel had not counted.
struct Adopted {
    static constexpr std::string_view type = "adopted";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(Adopted, (), (pet, item))

/// The save no longer has a pet item, as after a trade. It cannot be reclaimed.
struct Removed {
    static constexpr std::string_view type = "removed";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(Removed, (), (pet, item))

/// Sent at each login, for a stored pet that has no follower in this world's claims.
struct NotInClaims {
    static constexpr std::string_view type = "not_in_claims";
    std::string pet;
    ItemId item;
};
BOOST_DESCRIBE_STRUCT(NotInClaims, (), (pet, item))

}  // namespace event

using Events = world::TypeList<event::Charge, event::GiveItem, event::Message, event::TakeItem, event::Say,
                               event::Received, event::Duplicate, event::NoRoom, event::Lost, event::Insured,
                               event::Reclaimed, event::Adopted, event::Removed, event::NotInClaims>;

}  // namespace heel::osrs
