#pragma once

#include <chrono>

#include "db/connection.hpp"
#include "rates/dice.hpp"
#include "service/world/store.hpp"

namespace heel::db {

struct WorldIdentity {
    std::string name = "main";
    std::string realm = "osrs";
    std::string rules = "osrs";
    std::chrono::milliseconds lease = std::chrono::seconds(60);
};

/// A world in PostgreSQL. A tick is one transaction of a fixed number of statements.
///
/// The world is held by an advisory lock on the very connection that writes it. A process that has lost the
/// one has lost the other, so it cannot write behind its successor's back.
class PostgresStore final : public world::Store {
public:
    /// Migrates the database and takes the world, waiting up to `patience` for another process to let it go.
    PostgresStore(std::string url, WorldIdentity identity,
                  std::chrono::milliseconds patience = std::chrono::seconds(10));

    /// Called before each attempt to connect again.
    void before_reconnecting(std::function<void()> hook) { before_reconnecting_ = std::move(hook); }

    /// Made at random when the world was first started.
    const rates::Secret& secret() const { return secret_; }

    world::Snapshot open() override;
    world::Loaded load(const world::LoadQuery& query) override;
    void commit(const world::Commit& commit) override;
    void abandon() noexcept override;
    std::optional<json::value> account_state(const world::AccountId& account) override;

private:
    /// After a failure, drops the connection, and with it the transaction and the lock.
    template <class Work>
    auto connected(const Work& work);

    void take_world(std::chrono::milliseconds patience);
    void register_world();
    std::vector<world::StoredAccount> claim(const std::vector<world::AccountId>& logins);
    std::vector<world::StoredAccount> with_pending_events(const std::vector<Row>& rows);
    void write_accounts(const std::vector<world::StoredAccount>& accounts);
    void write_events(const world::Commit& commit);
    void write_requests(const world::Commit& commit);
    void write_timers(const world::Commit& commit);

    std::string url_;
    WorldIdentity identity_;
    rates::Secret secret_;
    std::function<void()> before_reconnecting_ = [] {};
    std::unique_ptr<Connection> connection_;
};

}  // namespace heel::db
