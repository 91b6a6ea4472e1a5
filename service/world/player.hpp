#pragma once

#include "service/world/backpack.hpp"
#include "service/world/messages.hpp"

namespace heel::world {

/// What the game has said of a player. None of it is stored.
struct Player {
    std::optional<std::int32_t> x, y;
    std::optional<int> plane;
    Instance instance;
    Backpack backpack;
    /// These two hold for the tick of the last report only.
    std::optional<Tile> via;
    std::optional<HostStep> follower;
    Clock reported_at = 0;
    Clock left_at = 0;

    /// `latest` is the account's last event, for a report with no `applied`.
    void update(const PlayerReport& report, Seq latest, Clock now);
    std::optional<Place> place() const;
    bool is_whole() const { return x && y && plane && backpack.free_slots && backpack.coins; }
};

}  // namespace heel::world
