#pragma once

#include <fmt/core.h>

#include "service/rules/minis/pile.hpp"

/// What these rules store.
namespace heel::minis {

struct Profile {
    /// A pile that becomes empty is removed.
    std::vector<Pile> piles;
    std::optional<ItemId> summoned;
    /// The floor that it was summoned on.
    world::Instance floor;
    /// The key of each kind that has ever been summoned, oldest first.
    std::vector<std::string> menagerie;

    const Pile* pile(ItemId item) const {
        const auto found = std::ranges::find(piles, item, &Pile::item);
        return found != piles.end() ? &*found : nullptr;
    }

    std::string_view flaw() const {
        constexpr std::int64_t most_copies = 1'000'000;
        const auto is_sound = [this](const Pile& each) {
            return pile(each.item) == &each && each.settled >= 0 && each.settled <= most_copies &&
                   each.count() > 0;
        };
        return (!summoned || pile(*summoned) != nullptr) && std::ranges::all_of(piles, is_sound)
                   ? ""
                   : "its piles do not add up";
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
    world::Instance floor;
};
BOOST_DESCRIBE_STRUCT(FloorItem, (), (object, item, pet, x, y, floor))

}  // namespace heel::minis
