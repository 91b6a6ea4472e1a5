#include "db/queue.hpp"

#include "service/world/limits.hpp"

namespace heel::db {
namespace {

using world::QueueOutcome;
using world::QueueRow;

const std::string select_rows = R"(
    SELECT number, request,
           request_id IS NOT NULL
           AND (EXISTS (SELECT FROM heel.queued_ids WHERE world = queue.world AND id = queue.request_id)
                OR EXISTS (SELECT FROM heel.queue AS earlier
                           WHERE world = queue.world AND request_id = queue.request_id AND number < queue.number))
    FROM heel.queue )";

std::vector<QueueRow> to_queue_rows(const std::vector<Row>& rows) {
    std::vector<QueueRow> queue(rows.size());
    std::ranges::transform(rows, queue.begin(), [](const Row& row) {
        return QueueRow{row.integer(0), row.text(1), row.boolean(2)};
    });
    return queue;
}

}  // namespace

std::vector<QueueRow> due_rows(Connection& connection, const std::string& world) {
    return to_queue_rows(connection.query(select_rows + "WHERE due_in = $1 ORDER BY number LIMIT $2",
                                          {world, std::int64_t{world::limits::queued_requests}}));
}

std::vector<QueueRow> rows_waiting_for(Connection& connection, const std::string& realm,
                                       const Parameter& accounts) {
    return to_queue_rows(connection.query(select_rows + "WHERE realm = $1 AND waits_for = ANY($2::text[])",
                                          {realm, accounts}));
}

void settle_rows(Connection& connection, const std::string& world,
                 const std::vector<QueueOutcome>& outcomes) {
    if (outcomes.empty()) {
        return;
    }
    const auto is = [&](QueueOutcome::Kind kind) {
        return column(outcomes, [kind](const QueueOutcome& outcome) { return outcome.kind == kind; });
    };
    connection.query(R"(
        WITH outcome AS (
            SELECT * FROM unnest($2::bigint[], $3::boolean[], $4::boolean[], $5::text[]) AS o (number, kept, applied, account)),
        kept AS (
            UPDATE heel.queue SET waits_for = nullif(account, ''), due_in = CASE account WHEN '' THEN $1 END
            FROM outcome WHERE queue.number = outcome.number AND kept),
        finished AS (
            DELETE FROM heel.queue USING outcome WHERE queue.number = outcome.number AND NOT kept
            RETURNING world, request_id, applied)
        INSERT INTO heel.queued_ids (world, id)
        SELECT world, request_id FROM finished WHERE applied AND request_id IS NOT NULL
        ON CONFLICT DO NOTHING)",
                     {world, column(outcomes, &QueueOutcome::row), is(QueueOutcome::Kind::kept),
                      is(QueueOutcome::Kind::applied),
                      column(outcomes, [](const QueueOutcome& outcome) { return outcome.waits_for.text; })});
}

}  // namespace heel::db
