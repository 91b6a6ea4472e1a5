#pragma once

#include "service/world/followers.hpp"

namespace heel::world {

/// A tick that does not follow the last one. Nothing has changed.
class TickConflict : public Error {
public:
    using Error::Error;
};

/// One tick on its way through the phases. World::tick calls them in order.
class Tick {
public:
    Tick(const Constants& constants, const State& state, const TickInput& input);

    /// Takes in what the game says of its players.
    void ingest();
    /// Opens the transaction, and reads the request ids, the evictions and all who log in.
    void load(Store& store);
    void step() { moves_ = step_followers(draft_); }
    void settle() { settle_followers(draft_, std::move(moves_)); }
    /// The timers that are due, then the requests in arrival order.
    void apply_requests();
    void commit(Store& store);
    /// Only after the commit.
    TickReply adopt(State& state) &&;

private:
    LoadQuery load_query() const;
    void wake_timers();
    std::optional<Refusal> apply(const Request& request, Turn& turn);

    const TickInput& input_;
    Draft draft_;
    bool run_is_new_;
    std::set<std::string> applied_ids_;
    std::vector<PlannedMove> moves_;
    TickReply reply_;
};

}  // namespace heel::world
