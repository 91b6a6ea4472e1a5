#pragma once

#include <array>

#include "service/rules/common/requests.hpp"

/// What the game may ask of these rules.
namespace heel::minis {

/// The game's death handlers that take a kill away from the ordinary one. Only the first drops a Mini.
inline constexpr std::array<std::string_view, 3> death_handlers{"goblin", "boss", "champion"};

struct Kill {
    static constexpr std::string_view type = "kill";
    std::optional<world::OneOf<death_handlers>> claimed_by;
    std::optional<std::string> enemy;
    /// Where the corpse lies, if not at the killer's feet.
    std::optional<world::Coordinate> x, y;
};
BOOST_DESCRIBE_STRUCT(Kill, (), (claimed_by, enemy, x, y))

struct Grant {
    static constexpr std::string_view type = "grant";
    static constexpr bool waits_for_login = true;
    /// The Mini's key, name or item, or its enemy's name.
    world::TextOrNumber pet;
};
BOOST_DESCRIBE_STRUCT(Grant, (), (pet))

struct PickUp {
    static constexpr std::string_view type = "pick_up";
    world::Integer<0, world::limits::number> object;
};
BOOST_DESCRIBE_STRUCT(PickUp, (), (object))

struct Drop {
    static constexpr std::string_view type = "drop";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Drop, (), (item))

/// One copy has been sold, traded or lost.
struct Destroy {
    static constexpr std::string_view type = "destroy";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Destroy, (), (item))

struct Equip {
    static constexpr std::string_view type = "equip";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Equip, (), (item))

struct Use {
    static constexpr std::string_view type = "use";
    ItemId item{};
};
BOOST_DESCRIBE_STRUCT(Use, (), (item))

struct DropAll {
    static constexpr std::string_view type = "drop_all";
};

struct EndFloor {
    static constexpr std::string_view type = "end_floor";
    static constexpr bool from_account = false;
    world::Instance floor;
};
BOOST_DESCRIBE_STRUCT(EndFloor, (), (floor))

using Requests = world::TypeList<Kill, Grant, PickUp, Drop, Destroy, Equip, Use, DropAll, EndFloor>;

}  // namespace heel::minis
