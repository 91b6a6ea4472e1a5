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
    if (session_) {
        connection.query(R"(
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = $1 AND backend_start::text = $2)",
                         {session_->text(0), session_->text(1)});
    }
    // idle_session_timeout came with PostgreSQL 14.
    connection.query(R"(
        SELECT set_config(name, $1, false) FROM pg_settings
        WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout'))",
                     {std::max(world.lease, shortest_silence).count()});
    const Row session =
        connection.query("SELECT pid, backend_start::text FROM pg_stat_activity WHERE pid = pg_backend_pid()")
            .at(0);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (
        !connection
             .query("SELECT pg_try_advisory_lock(hashtextextended('heel world ' || $1, 0))", {world.name})[0]
             .boolean(0)) {
        if (std::chrono::steady_clock::now() >= deadline) {
            throw world::StoreUnavailable(
                fmt::format("another process is running the world {}", quote(world.name)));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    session_ = session;
}

}  // namespace heel::db
