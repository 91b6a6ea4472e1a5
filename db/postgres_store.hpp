#pragma once

#include "db/world_lock.hpp"
#include "rates/dice.hpp"
#include "service/world/store.hpp"

namespace heel::db {

/// A world in PostgreSQL. A tick is one transaction, which waits for the server at `load`, at any `claim`,
/// and at `commit`.
class PostgresStore final : public world::Store {
public:
    /// Migrates the database and takes the world, waiting up to `patience` for another process to let it go.
    PostgresStore(std::string url, WorldIdentity identity,
                  std::chrono::milliseconds patience = std::chrono::seconds(10));

    /// Called before each attempt to connect again.
    void before_reconnecting(std::function<void()> hook) { before_reconnecting_ = std::move(hook); }

    /// Made at random when the world was first started.
    const rates::Secret& secret() const { return secret_; }

    std::string recorded_era();
    /// Ticks record it too, but a world may stop before its first.
    void record_era(const std::string& era);

    world::Snapshot open() override;
    void keep_alive() override;
    void prefetch(const world::LoadQuery& query, const world::RequestIds& ids) override;
    world::Loaded load(const world::LoadQuery& query) override;
    world::Claimed claim(const std::vector<world::Arrival>& logins) override;
    world::RequestIds used_ids(const world::RequestIds& ids) override;
    /// `used_ids` has done it already.
    void use_up(const world::RequestIds& /*ids*/) override {}
    void begin_commit(const world::Commit& commit) override;
    void commit(const world::Commit& commit) override;
    void abandon() noexcept override;
    void note_rewind(const world::Progress& progress) override;
    std::int64_t round_trips() const override { return round_trips_; }

private:
    /// The first statements of the open transaction.
    struct Prefetched {
        Connection::Result fence, evictions, queue;
        std::optional<Connection::Result> used_ids;
    };

    /// After a failure, drops the connection, and with it the transaction and the lock.
    template <class Work>
    auto connected(const Work& work);

    void take_world(std::chrono::milliseconds patience);
    /// Returns the stored secret, in hexadecimal.
    std::string register_world();
    void reconnect();
    world::Snapshot read_snapshot();
    Connection::Result insert_ids(const world::RequestIds& ids);
    std::set<std::string> already_online(const world::Commit& commit) const;
    Connection::Result write_rewind(const world::Progress& progress);
    void write_progress(const world::Commit& commit);

    std::string url_;
    WorldIdentity identity_;
    rates::Secret secret_ = rates::Secret::random();
    std::function<void()> before_reconnecting_ = [] {};
    std::unique_ptr<Connection> connection_;
    WorldLock lock_;
    std::optional<std::chrono::steady_clock::time_point> empty_since_;
    std::optional<Prefetched> prefetched_;
    std::optional<Connection::Result> committing_;
    /// The accounts that the open transaction has locked for a login.
    std::set<std::string> arrivals_;
    /// The clock at the first tick of the stored run, and of the run that the open transaction is of.
    world::Clock stored_run_began_ = 0;
    world::Clock run_began_ = 0;
    std::int64_t round_trips_before_ = 0;
    std::int64_t round_trips_ = 0;
};

}  // namespace heel::db
