#include "service/rules/osrs/trail.hpp"

namespace heel::osrs {
namespace {

using world::FollowerPosition;
using world::FollowerStep;
using world::Move;
using world::Tile;

/// A running player's pace.
constexpr int tiles_a_tick = 2;

Tile end_of_trail(const FollowerPosition& position) {
    return position.trail.empty() ? position.place.tile : position.trail.back();
}

/// Anything but a single step is a jump: even two tiles in a line may have gone round something.
void extend_trail(FollowerPosition& position, Tile tile) {
    const double gap = distance(end_of_trail(position), tile);
    position.trail_broken = position.trail_broken || gap > 1;
    if (gap == 1 && !position.trail_broken) {
        position.trail.push_back(tile);
    }
}

}  // namespace

std::optional<FollowerStep> follow_trail(const world::FollowInput& input) {
    const FollowerPosition& position = input.position;
    if (!position.trail_broken && !input.via && end_of_trail(position) == input.owner.tile) {
        return std::nullopt;
    }

    FollowerStep step{position};
    FollowerPosition& now = step.position;
    if (input.via) {
        extend_trail(now, *input.via);
    }
    extend_trail(now, input.owner.tile);
    if (now.trail_broken && now.trail.empty()) {
        return FollowerStep{{input.owner}, Move::replace};
    }
    // The last tile of an unbroken trail is the one that the owner stands on.
    const std::size_t tiles_to_leave = now.trail_broken ? 0 : 1;
    for (int walked = 0; walked < tiles_a_tick && now.trail.size() > tiles_to_leave; ++walked) {
        step.via = walked > 0 ? std::optional(now.place.tile) : std::nullopt;
        step.move = Move::step;
        now.place.tile = now.trail.front();
        now.trail.erase(now.trail.begin());
    }
    return step;
}

}  // namespace heel::osrs
