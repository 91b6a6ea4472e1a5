#pragma once

#include "service/rules/common/basic_rules.hpp"
#include "service/rules/common/events.hpp"
#include "service/rules/minis/pile.hpp"
#include "service/rules/minis/setup.hpp"

namespace heel::minis {

using rules::Outcome;
using rules::Refusal;

struct Profile {
    /// None is empty.
    std::vector<Pile> piles;
    std::optional<ItemId> summoned;
    /// The floor that it was summoned on.
    json::value floor;
    /// The key of each kind that has ever been summoned, the first first.
    std::vector<std::string> menagerie;

    const Pile* pile(ItemId item) const {
        const auto found = std::ranges::find(piles, item, &Pile::item);
        return found != piles.end() ? &*found : nullptr;
    }
};
BOOST_DESCRIBE_STRUCT(Profile, (), (piles, summoned, floor, menagerie))

/// A pet item that lies in the world. Nothing but a `pick_up` takes it away.
struct FloorItem {
    static constexpr std::string_view kind = "item/";
    static world::ObjectId id_of(std::int64_t object) { return {fmt::format("{}{}", kind, object)}; }

    std::int64_t object = 0;
    ItemId item{};
    std::string pet;
    double x = 0, y = 0;
    json::value floor;
};
BOOST_DESCRIBE_STRUCT(FloorItem, (), (object, item, pet, x, y, floor))

using Actor = rules::Actor<Setup, Profile>;

struct Kill {
    /// Null if the death was one that rolls for nothing.
    const Mini* mini = nullptr;
    /// Of the corpse, if not the killer's.
    std::optional<double> x, y;
};
struct PickUp {
    std::int64_t object = 0;
};
struct Drop {
    ItemId item{};
};
struct DropAll {};
struct Equip {
    ItemId item{};
};
struct Use {
    ItemId item{};
};
struct EndFloor {
    static constexpr bool from_account = false;
    world::Instance floor;
};
using Request = std::variant<Kill, PickUp, Drop, DropAll, Equip, Use, EndFloor>;

// floor.cpp: the item, between the floor and the backpack.
Outcome handle(const Kill& kill, const Actor& actor);
Outcome handle(const PickUp& pick_up, const Actor& actor);
Outcome handle(const Drop& drop, const Actor& actor);
Outcome handle(const DropAll& drop_all, const Actor& actor);
bool undo_gift(world::Seq gift, const Actor& actor);
/// With all that the game needs to draw it.
json::object describe_item(const FloorItem& item, const Setup& setup);
/// A game that has rebooted has none of them.
void announce_floor_items(const Actor& world);

// summoning.cpp: the follower.
Outcome check_holds(ItemId item, const Actor& actor);
Outcome handle(const Use& use, const Actor& actor);
Outcome handle(const Equip& equip, const Actor& actor);
Outcome handle(const EndFloor& end, const Actor& world);
void dismiss(const Actor& actor);
void dismiss_if_on_another_floor(const Actor& actor);
std::optional<world::Appearance> summoned_mini(const Profile& profile, const Setup& setup);
std::optional<world::Stride> heel(const world::Lead& lead, const Setup::Following& following);

}  // namespace heel::minis
