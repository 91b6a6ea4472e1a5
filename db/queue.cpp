#include "db/queue.hpp"

#include "service/world/limits.hpp"

namespace heel::db {
namespace {

using world::QueueOutcome;
using world::QueueRow;

/// The "+ 0" keeps the planner from searching by number.
const std::string select_rows = fmt::format(R"(
    SELECT number, request,
           request_id IS NOT NULL
           AND (EXISTS (SELECT FROM heel.queued_ids WHERE world = queue.world AND id = queue.request_id)
                OR EXISTS (SELECT FROM heel.queue AS earlier
                           WHERE world = queue.world AND request_id = queue.request_id AND number + 0 < queue.number)),
        {}, waits_for, is_staff, coalesce(queued_by, '')
    FROM heel.queue )",
                                            identity_of_row);

void record_staff_outcomes(Connection& connection, const std::vector<QueueOutcome>& all) {
    std::vector<QueueOutcome> outcomes;
    std::ranges::copy_if(all, std::back_inserter(outcomes), [](const QueueOutcome& outcome) {
        return outcome.is_staff &&
               (outcome.kind == QueueOutcome::Kind::applied || outcome.kind == QueueOutcome::Kind::discarded);
    });
    if (outcomes.empty()) {
        return;
    }
    const auto refusal = [](const QueueOutcome& outcome) {
        return outcome.refusal.value_or(world::Refusal());
    };
    connection.send(R"(
        UPDATE heel.staff_actions SET settled_at = now(), code = nullif(given.code, ''), refusal = nullif(given.text, '')
        FROM unnest($1::bigint[], $2::text[], $3::text[]) AS given (number, code, text)
        WHERE staff_actions.number = given.number AND settled_at IS NULL)",
                    {column(outcomes, &QueueOutcome::row),
                     column(outcomes, [&](const QueueOutcome& outcome) { return refusal(outcome).code; }),
                     column(outcomes, [&](const QueueOutcome& outcome) { return refusal(outcome).text; })});
}

}  // namespace

QueueRow to_queue_row(const Row& row) {
    return {row.integer(0), row.text(1), row.boolean(2), row.text(3), row.boolean(5), row.text(6)};
}

const std::string& waits_for(const Row& row) {
    return row.text(4);
}

// The first row is taken whatever its size, or it would hold up the rest for ever.
Connection::Result ask_for_due_rows(Connection& connection, const std::string& world) {
    return connection.send(select_rows + R"(
        WHERE number = ANY(ARRAY(
            SELECT number FROM (SELECT number, bytes, sum(bytes) OVER (ORDER BY number) AS so_far FROM heel.queue
                                WHERE due_in = $1 ORDER BY number LIMIT $2) AS head
            WHERE so_far <= $3 OR so_far = bytes))
        ORDER BY number)",
                           {world, std::int64_t{world::limits::queued_requests},
                            std::int64_t{world::limits::queued_bytes_a_tick}});
}

Connection::Result ask_for_waiting_rows(Connection& connection, const std::string& realm,
                                        const Parameter& accounts) {
    return connection.send(select_rows + R"(
        WHERE number = ANY(ARRAY(
            SELECT head.number FROM unnest($2::text[]) AS account,
                LATERAL (SELECT number FROM heel.queue WHERE realm = $1 AND waits_for = account
                         ORDER BY number + 0 LIMIT $3) AS head)))",
                           {realm, accounts, world::limits::waiting_rows_a_login});
}

void settle_rows(Connection& connection, const std::string& world,
                 const std::vector<QueueOutcome>& outcomes) {
    if (outcomes.empty()) {
        return;
    }
    const auto rows = [&](QueueOutcome::Kind kind) {
        std::vector<QueueOutcome> those;
        std::ranges::copy_if(outcomes, std::back_inserter(those),
                             [&](const QueueOutcome& outcome) { return outcome.kind == kind; });
        return column(those, &QueueOutcome::row);
    };
    using enum QueueOutcome::Kind;
    connection.send(R"(
        WITH parked AS (UPDATE heel.queue SET waits_for = request ->> 'account', due_in = NULL WHERE number = ANY($2::bigint[])),
        due AS (UPDATE heel.queue SET waits_for = NULL, due_in = $1 WHERE number = ANY($3::bigint[])),
        discarded AS (DELETE FROM heel.queue WHERE number = ANY($4::bigint[])),
        applied AS (DELETE FROM heel.queue WHERE number = ANY($5::bigint[]) RETURNING world, request_id),
        used AS (INSERT INTO heel.queued_ids (world, id) SELECT * FROM applied WHERE request_id IS NOT NULL
                 ON CONFLICT DO NOTHING)
        SELECT heel.require((SELECT count(*) FROM applied) = cardinality($5::bigint[]),
                            'a queued row was cancelled while its tick was under way'))",
                    {world, rows(waits_for_login), rows(waits_a_tick), rows(discarded), rows(applied)});
    record_staff_outcomes(connection, outcomes);
}

}  // namespace heel::db
