#pragma once

#include "service/world/types.hpp"
#include "support/json.hpp"

namespace heel::minis {

/// An account's copies of one pet item. They are alike, so a `take_item` removes whichever the game has, or
/// none if a gift has bounced meanwhile. The count is therefore replayed from the moves, just as the game
/// makes them.
struct Pile {
    static constexpr std::size_t most_moves = 64;
    static constexpr world::Seq taken = 0;

    ItemId item{};
    std::string pet;
    /// The count before the first of `moves`.
    std::int64_t settled = 0;
    /// The seq of each gift, or `taken`.
    std::vector<world::Seq> moves;

    std::int64_t count() const;
    void add(world::Seq move);
};
BOOST_DESCRIBE_STRUCT(Pile, (), (item, pet, settled, moves))

}  // namespace heel::minis
