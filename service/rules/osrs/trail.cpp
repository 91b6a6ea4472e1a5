#include "service/rules/osrs/trail.hpp"

namespace heel::osrs {
namespace {

using world::Footing;
using world::Move;
using world::Stride;
using world::Tile;

/// A running player's pace.
constexpr int tiles_a_tick = 2;

Tile end_of_trail(const Footing& footing) {
    return footing.trail.empty() ? footing.place.tile : footing.trail.back();
}

/// Anything but a single step is a jump: even two tiles in a line may have gone round something.
void extend_trail(Footing& footing, Tile tile) {
    const double gap = distance(end_of_trail(footing), tile);
    footing.trail_broken = footing.trail_broken || gap > 1;
    if (gap == 1 && !footing.trail_broken) {
        footing.trail.push_back(tile);
    }
}

}  // namespace

std::optional<Stride> follow_trail(const world::Lead& lead) {
    const Footing& footing = lead.footing;
    if (!footing.trail_broken && !lead.via && end_of_trail(footing) == lead.owner.tile) {
        return std::nullopt;
    }

    Stride stride{footing};
    Footing& now = stride.footing;
    if (lead.via) {
        extend_trail(now, *lead.via);
    }
    extend_trail(now, lead.owner.tile);
    if (now.trail_broken && now.trail.empty()) {
        return Stride{{lead.owner}, Move::replace};
    }
    // The last tile of an unbroken trail is the one that the owner stands on.
    const std::size_t tiles_to_leave = now.trail_broken ? 0 : 1;
    for (int step = 0; step < tiles_a_tick && now.trail.size() > tiles_to_leave; ++step) {
        stride.via = step > 0 ? std::optional(now.place.tile) : std::nullopt;
        stride.move = Move::step;
        now.place.tile = now.trail.front();
        now.trail.erase(now.trail.begin());
    }
    return stride;
}

}  // namespace heel::osrs
