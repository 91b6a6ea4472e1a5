#pragma once

#include "service/world/messages.hpp"

namespace heel::world {

/// A figure that the game reported. By the time it arrives, heel may have given or charged more.
class Reported {
public:
    Reported(std::int64_t value, Seq as_of) : value_(value), as_of_(as_of) {}

    /// The figure less what the events after it cost.
    std::int64_t available(std::span<const Event> pending, std::int64_t Cost::* kind) const;
    /// At a login, after which the pending events are exactly those past `applied`.
    void rebase(std::span<const Event> pending, std::int64_t Cost::* kind, Seq applied);

private:
    std::int64_t value_;
    Seq as_of_;
};

/// What the game has said of a player. None of it is stored.
struct Player {
    std::optional<std::int32_t> x, y;
    std::optional<int> plane;
    Instance instance;
    std::optional<Reported> free_slots, coins;
    /// The tile crossed in the tick of the last report.
    std::optional<Tile> via;
    Clock reported_at = 0;
    Clock left_at = 0;

    /// `latest` is the account's last event, for a report with no `applied`.
    void update(const PlayerReport& report, Seq latest, Clock now);
    std::optional<Place> place() const;
    bool is_whole() const { return x && y && plane && free_slots && coins; }
};

}  // namespace heel::world
