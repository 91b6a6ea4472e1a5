#pragma once

#include "service/world/courier.hpp"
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
    Tick(const Constants& constants, const State& state, const TickInput& input, Courier& courier);
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;
    /// Whatever has gone wrong, the store is no longer in use after this.
    ~Tick() { courier_.wait(); }

    /// Opens the transaction, and begins to use up the request ids and to read the evictions and the queue.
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
    void claim_logins(Store& store);
    /// Has the courier write out the reply's followers, unless it has been asked already.
    void begin_describing();

    const TickInput& input_;
    Courier& courier_;
    Draft draft_;
    std::vector<QueuedRequest> queued_;
    std::vector<PlannedMove> moves_;
    /// Kept until the game has its answer, as freeing it takes time.
    Commit commit_;
    TickReply reply_;
    /// Those who were unsynced, and will be still.
    std::set<AccountId> unsynced_;
    std::shared_future<Loaded> loading_;
    std::shared_future<RequestIds> used_ids_;
    std::shared_future<void> using_up_ids_;
    std::future<std::string> digest_;
    std::future<void> describing_;
    /// The courier's.
    RequestIds new_ids_;
};

}  // namespace heel::world
