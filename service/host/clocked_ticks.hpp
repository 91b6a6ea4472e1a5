#pragma once

#include "service/world/store.hpp"

namespace heel::host {

/// Stands in for the game's loop under --clock: gathers what the game reports, and makes each tick's body.
class ClockedTicks {
public:
    /// A body of POST /v1/players that has been checked. False if too many entries are waiting.
    bool add(const json::object& report);

    /// The run that the report belongs to. None if the game has named none to this process.
    std::optional<std::string> run_of(const json::object& report) const;
    /// If the last body landed although its answer did not, it is that body again.
    const json::value& next_body(const world::Progress& progress);
    /// The last body has been answered.
    void done();
    /// Later bodies get higher numbers.
    void note_tick(std::int64_t tick) { last_tick_ = std::max(last_tick_, tick); }
    /// Forgets a run that the world has refused.
    void forget_run() { run_ = nullptr; }

private:
    json::value run_;
    json::array players_;
    json::value body_;
    /// Tick numbers go on from here even if the database goes back, because the game asks for ticks by
    /// number.
    std::int64_t last_tick_ = 0;
    /// How many of `players_` are in `body_`.
    std::size_t included_ = 0;
};

}  // namespace heel::host
