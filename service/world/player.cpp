#include "service/world/player.hpp"

namespace heel::world {
namespace {

std::int64_t cost_between(std::span<const Event> pending, std::int64_t Cost::* kind, Seq after, Seq through) {
    std::int64_t total = 0;
    for (auto event = pending.rbegin(); event != pending.rend() && event->seq > after; ++event) {
        total += event->seq <= through ? event->cost.*kind : 0;
    }
    return total;
}

}  // namespace

std::int64_t Reported::available(std::span<const Event> pending, std::int64_t Cost::* kind) const {
    return value_ - cost_between(pending, kind, as_of_, std::numeric_limits<Seq>::max());
}

void Reported::rebase(std::span<const Event> pending, std::int64_t Cost::* kind, Seq applied) {
    value_ -= cost_between(pending, kind, as_of_, applied);
    as_of_ = applied;
}

void Player::update(const PlayerReport& report, Seq latest, Clock now) {
    x = report.x ? report.x : x;
    y = report.y ? report.y : y;
    plane = report.plane ? report.plane : plane;
    if (report.instance) {
        instance = *report.instance;
    }
    if (report.free_slots) {
        free_slots.emplace(*report.free_slots, std::min(report.applied.value_or(latest), latest));
    }
    if (report.coins) {
        coins.emplace(*report.coins, std::min(report.applied.value_or(latest), latest));
    }
    // A second entry in one tick, with no tile, leaves the first one's run as it was.
    via = reported_at == now && !report.x && !report.y && !report.via ? via : report.via;
    reported_at = now;
}

std::optional<Place> Player::place() const {
    return x && y ? std::optional(Place{{*x, *y}, plane.value_or(0), instance}) : std::nullopt;
}

}  // namespace heel::world
