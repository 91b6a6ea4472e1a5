#pragma once

#include "service/world/store.hpp"

namespace heel::host {

/// Stands in for the game's loop under --clock: gathers what the game reports, and makes each tick's body.
class ClockedTicks {
public:
    /// A body of POST /v1/players that has been checked. False if too many entries are waiting.
    bool add(const json::object& report);

    /// If the last body landed although its answer did not, it is that body again.
    const json::value& next_body(const world::Progress& progress);
    /// The last body has been answered.
    void done();
    /// For a run that the world has refused.
    void forget_run() { run_ = nullptr; }

private:
    json::value run_;
    json::array players_;
    json::value body_;
    /// How many of `players_` are in `body_`.
    std::size_t included_ = 0;
};

}  // namespace heel::host
