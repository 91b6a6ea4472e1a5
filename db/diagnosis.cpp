#include "db/diagnosis.hpp"

#include "db/connection.hpp"
#include "support/phrases.hpp"

namespace heel::db {
namespace {

using namespace std::chrono_literals;

// A row lock is waited for as its holder's transaction, so the table is that of the waiter's tuple lock.
constexpr const char* activity = R"(
    SELECT own.state = 'active' AND own.wait_event IS DISTINCT FROM 'ClientRead' AND own.wait_event IS DISTINCT FROM 'ClientWrite',
           own.wait_event = 'SyncRep',
           (SELECT CASE WHEN granted THEN 'a row of ' ELSE '' END || (pg_identify_object('pg_class'::regclass, relation, 0)).identity FROM pg_locks
            WHERE pid = own.pid AND relation IS NOT NULL AND (NOT granted OR locktype = 'tuple') LIMIT 1),
           holder.pid, holder.usename, holder.application_name,
           CASE WHEN own.wait_event = 'SyncRep' OR own.wait_event_type = 'Lock' THEN pg_cancel_backend(own.pid) END
    FROM pg_stat_activity AS own LEFT JOIN pg_stat_activity AS holder ON holder.pid = (pg_blocking_pids(own.pid))[1]
    WHERE own.pid = $1 AND own.application_name = current_setting('application_name'))";

Diagnosis read_activity(const Row& row) {
    const auto is_true = [&](std::size_t column) { return !row.is_null(column) && row.boolean(column); };
    if (is_true(1)) {
        return {.cause = "the commit is waiting for a synchronous standby"};
    }
    if (!row.is_null(3)) {
        return {.cause = fmt::format(
                    "heel is waiting for a lock on {}, held by process {} (role {}, application {})",
                    row.optional_text(2).value_or("a transaction"), row.text(3),
                    quote(row.optional_text(4).value_or("")), quote(row.optional_text(5).value_or("")))};
    }
    return {.may_be_at_work = is_true(0)};
}

}  // namespace

Diagnosis diagnose(const std::string& url, std::int64_t backend) {
    const auto began = std::chrono::steady_clock::now();
    try {
        Connection second(url + " connect_timeout=2", 1s);
        second.skip_diagnosis();
        const std::vector<Row> rows = second.query(activity, {backend});
        return rows.empty() ? Diagnosis() : read_activity(rows[0]);
    } catch (const Error&) {
        // A quick refusal, as for too many connections, shows that the link is alive.
        return {.may_be_at_work = std::chrono::steady_clock::now() - began < 1s};
    }
}

}  // namespace heel::db
