#pragma once

#include <future>

#include "service/world/followers.hpp"
#include "service/world/queue.hpp"

namespace heel::world {

/// A tick that does not follow the last one. Nothing has changed.
class TickConflict : public Error {
public:
    using Error::Error;
};

/// One tick on its way through the phases. World::run_phases calls them in order.
class Tick {
public:
    Tick(const Constants& constants, const State& state, const TickInput& input);

    /// Opens the transaction, and begins to read the request ids, the evictions and the queue.
    void begin_load(Store& store);
    /// Takes in what the game says of its players.
    void ingest();
    void step() { moves_ = step_followers(draft_); }
    /// Ends the sessions that are over, and claims all who log in.
    void finish_load(Store& store);
    void settle() { settle_followers(draft_, std::move(moves_)); }
    /// What is due by the clock, then the body's requests in arrival order, then the queue's in row order.
    void apply_requests();
    void commit(Store& store);
    // These two only after the commit.
    TickReply reply();
    void adopt(State& state) &&;

private:
    /// In a large tick, on another thread, so that the store and this one work at the same time.
    template <class Work>
    auto beside(Work work) const;
    void claim_logins(Store& store);

    const TickInput& input_;
    Draft draft_;
    std::set<std::string> applied_ids_;
    std::vector<QueuedRequest> queued_;
    std::vector<PlannedMove> moves_;
    TickReply reply_;
    /// Those who were unsynced, and will be still.
    std::set<AccountId> unsynced_;
    std::future<Loaded> loading_;
    std::future<void> using_up_ids_;
};

}  // namespace heel::world
