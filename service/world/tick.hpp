#pragma once

#include "service/world/followers.hpp"
#include "service/world/requests.hpp"
#include "service/world/rounds.hpp"

namespace heel::world {

/// A tick that does not follow the last one. Nothing has changed.
class TickConflict : public BadInput {
public:
    using BadInput::BadInput;
};

/// The store has gone back to before something that the game was told. The game has to start a new run.
class Rewound : public TickConflict {
public:
    using TickConflict::TickConflict;
};

/// One tick on its way through the phases. World::run_phases calls them in order.
class Tick {
public:
    Tick(const WorldConfig& config, const State& state, const TickInput& input);
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;

    /// Lets the store start on what `load` will need.
    void prefetch(Store& store) const { store.prefetch(query(), request_ids_); }
    /// Takes in what the game says of its players.
    void ingest();
    void step() { moves_ = step_followers(draft_); }
    /// Opens the transaction, uses up the request ids, ends the sessions that are over, reads the queue, and
    /// acquires the accounts that log in.
    void load(Store& store);
    void settle() { settle_followers(draft_, std::move(moves_)); }
    /// What is due by the clock, then the body's requests in arrival order, then the queue's in row order.
    void apply_requests();
    void commit(Store& store);
    // These three are for after the commit.
    TickReply reply();
    std::vector<ObjectId> changed_objects() const;
    void adopt(State& state) &&;

private:
    LoadQuery query() const {
        return {draft_.before.progress.clock, draft_.progress.run, draft_.run_is_new()};
    }
    void check_store_is_current() const;
    void use_up_ids(Store& store);
    void end_sessions(const std::vector<AccountId>& evicted);
    std::vector<Arrival> logins_to_acquire();
    void acquire_logins(Store& store);
    void erase_names_first();
    QueuedRequest parse(const QueueRow& row) const;

    const TickInput& input_;
    Draft draft_;
    RequestIds request_ids_;
    RequestIds used_ids_;
    std::vector<QueuedRequest> queued_;
    std::vector<PlannedMove> moves_;
    WokenTimers timers_;
    /// The unreadable accounts that are still stored as online here.
    std::vector<StoredAccount> to_release_;
    /// It is a member so that it is freed after the game has its answer, since freeing it takes time.
    Commit commit_;
    /// As the reply has them.
    std::string followers_;
    /// The accounts that the game still has to report whole after this tick.
    std::set<AccountId> unsynced_;
};

}  // namespace heel::world
