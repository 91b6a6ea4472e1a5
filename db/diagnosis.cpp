#include "db/diagnosis.hpp"

#include "db/connection.hpp"
#include "support/phrases.hpp"

namespace heel::db {
namespace {

using namespace std::chrono_literals;

// A row lock is waited for as its holder's transaction, so the table is that of the waiter's tuple lock.
constexpr const char* activity = R"(
    SELECT own.wait_event IS DISTINCT FROM 'ClientRead' AND own.wait_event IS DISTINCT FROM 'ClientWrite',
           own.wait_event = 'SyncRep',
           (SELECT CASE WHEN granted THEN 'a row of ' ELSE '' END || (pg_identify_object('pg_class'::regclass, relation, 0)).identity FROM pg_locks
            WHERE pid = own.pid AND relation IS NOT NULL AND (NOT granted OR locktype = 'tuple') LIMIT 1),
           holder.pid, holder.usename, holder.application_name
    FROM pg_stat_activity AS own LEFT JOIN pg_stat_activity AS holder ON holder.pid = (pg_blocking_pids(own.pid))[1]
    WHERE own.state = 'active' AND starts_with(own.query, $1))";

Diagnosis read_activity(const Row& row) {
    const auto is_true = [&](std::size_t column) { return !row.is_null(column) && row.boolean(column); };
    if (is_true(1)) {
        return {.cause = "the commit is waiting for a synchronous standby", .is_waiting = true};
    }
    if (!row.is_null(3)) {
        return {.cause = fmt::format(
                    "heel is waiting for a lock on {}, held by process {} (role {}, application {})",
                    row.optional_text(2).value_or("a transaction"), row.text(3),
                    quote(row.optional_text(4).value_or("")), quote(row.optional_text(5).value_or(""))),
                .is_waiting = true};
    }
    return {is_true(0) ? "the server is still at work on it" : "the server is waiting for the link",
            is_true(0)};
}

}  // namespace

Diagnosis diagnose(const std::string& url, const std::string& mark) {
    const auto began = std::chrono::steady_clock::now();
    try {
        Connection second(url + " connect_timeout=2", 1s);
        second.skip_diagnosis();
        const std::vector<Row> rows = second.query(activity, {mark});
        return rows.empty() ? Diagnosis{"the server is not running the statement, so the link, a pooler or its process has stalled"} : read_activity(rows[0]);
    } catch (const Error&) {
        // A quick refusal, as for too many connections, shows that the link is alive.
        const bool was_refused = std::chrono::steady_clock::now() - began < 1s;
        return {was_refused ? "the server refuses a second connection"
                            : "the server, a pooler or the link is silent, also to a second connection",
                was_refused};
    }
}

}  // namespace heel::db
