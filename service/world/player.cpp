#include "service/world/player.hpp"

namespace heel::world {

void Player::update(const PlayerReport& report, Seq latest, Clock now) {
    x = report.x ? report.x : x;
    y = report.y ? report.y : y;
    plane = report.plane ? report.plane : plane;
    if (report.instance) {
        instance = *report.instance;
    }
    if (report.free_slots) {
        backpack.free_slots.emplace(*report.free_slots, std::min(report.applied.value_or(latest), latest));
    }
    if (report.coins) {
        backpack.coins.emplace(*report.coins, std::min(report.applied.value_or(latest), latest));
    }
    // A second entry in one tick, with no tile, leaves the first one's run as it was.
    via = reported_at == now && !report.x && !report.y && !report.via ? via : report.via;
    follower = reported_at == now && !report.follower ? follower : report.follower;
    reported_at = now;
}

std::optional<Place> Player::place() const {
    return x && y ? std::optional(Place{{*x, *y}, plane.value_or(0), instance}) : std::nullopt;
}

}  // namespace heel::world
