#include "db/world_lock.hpp"

#include <thread>

#include "service/world/store.hpp"
#include "support/phrases.hpp"

namespace heel::db {
namespace {

/// A living process speaks every second.
constexpr std::chrono::milliseconds shortest_silence = std::chrono::seconds(5);

}  // namespace

void WorldLock::take(Connection& connection, const WorldIdentity& world, std::chrono::milliseconds patience) {
    // A pooler may have handed our last session to another client, so it is known by its locks and not by its
    // process id.
    connection.query(R"(
        WITH advisory AS (SELECT pid, classid::bigint << 32 | objid::bigint AS key FROM pg_locks
                          WHERE locktype = 'advisory' AND granted AND pid <> pg_backend_pid())
        SELECT pg_terminate_backend(pid) FROM (
            SELECT pid FROM advisory WHERE key = hashtextextended('heel world ' || $1, 0)
            INTERSECT SELECT pid FROM advisory WHERE key = hashtextextended($2, 0)) AS lingering)",
                     {world.name, token_});
    // idle_session_timeout came with PostgreSQL 14.
    connection.query(R"(
        SELECT set_config(name, $1, false) FROM pg_settings
        WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout'))",
                     {std::max(world.lease, shortest_silence).count()});
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (connection
               .query("SELECT pg_advisory_lock(hashtextextended($2, 0)) WHERE "
                      "pg_try_advisory_lock(hashtextextended('heel world ' || $1, 0))",
                      {world.name, token_})
               .empty()) {
        if (std::chrono::steady_clock::now() >= deadline) {
            fail_as<world::StoreUnavailable>("another process is running the world {}{}", quote(world.name),
                                             connection.pooler_hint().empty()
                                                 ? ""
                                                 : ", or a pooler in transaction mode has kept its lock");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

}  // namespace heel::db
