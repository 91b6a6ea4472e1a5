#include "db/records/pruning.hpp"

namespace heel::db {
namespace {

using std::chrono::milliseconds;

constexpr std::int64_t prune_batch = 5'000;

}  // namespace

/// Another world's ids are kept for as long as its `setting` says. If it has never said, they get the longer
/// of this world's `age` and the default.
bool Pruning::prune_ids(Connection& connection, std::string_view table, std::string_view setting,
                        milliseconds age, milliseconds default_age) const {
    return connection
               .query(fmt::format(R"(
        DELETE FROM heel.{0} WHERE ctid = ANY(ARRAY(
            SELECT expired.ctid FROM heel.worlds, LATERAL (
                SELECT ctid FROM heel.{0}
                WHERE world = name AND at < now() - CASE name WHEN $1 THEN $2 * interval '1 ms' ELSE coalesce({1}, $3 * interval '1 ms') END
                ORDER BY at LIMIT $4) AS expired
            LIMIT $4))
        RETURNING 1)",
                                  table, setting),
                      {world_, age.count(), std::max(age, default_age).count(), prune_batch})
               .size() == prune_batch;
}

bool Pruning::prune(Connection& connection, const service::Retention& keep) {
    const service::Retention defaults;
    const bool more_ids =
        prune_ids(connection, "requests", "keep_request_ids", keep.request_ids, defaults.request_ids);
    const bool more_batches =
        prune_ids(connection, "request_batches", "keep_request_ids", keep.request_ids, defaults.request_ids);
    const bool more_queued_ids =
        prune_ids(connection, "queued_ids", "keep_queued_ids", keep.queued_ids(), defaults.queued_ids());
    const bool more_messages = prune_messages(connection, keep.messages);
    return prune_events(connection, keep.events) || more_ids || more_batches || more_queued_ids ||
           more_messages;
}

bool Pruning::prune_events(Connection& connection, milliseconds age) {
    const Row row = connection
                        .query(R"(
        WITH aged AS (
            SELECT id FROM (SELECT id, at FROM heel.events WHERE world = $1 AND id > $2 ORDER BY id LIMIT $3) AS batch
            WHERE at < now() - $4 * interval '1 millisecond'),
        gone AS (
            DELETE FROM heel.events WHERE world = $1 AND id = ANY(ARRAY(SELECT id FROM aged))
                AND (NOT durable OR bounced
                     OR seq <= (SELECT acknowledged FROM heel.accounts WHERE realm = events.realm AND name = account))
            RETURNING id, realm, account, seq, durable AND NOT bounced AS was_replayable),
        noted AS (
            INSERT INTO heel.pruned (world, through) SELECT $1, max(id) FROM gone HAVING count(*) > 0
            ON CONFLICT (world) DO UPDATE SET through = greatest(pruned.through, excluded.through)),
        noted_by_account AS (
            INSERT INTO heel.pruned_accounts (realm, account, through)
            SELECT realm, account, max(seq) FROM gone WHERE was_replayable GROUP BY realm, account ORDER BY account
            ON CONFLICT (account, realm) DO UPDATE SET through = greatest(pruned_accounts.through, excluded.through))
        SELECT count(*), max(id) FROM aged)",
                               {world_, events_through_, prune_batch, age.count()})
                        .at(0);
    const bool more = row.integer(0) == prune_batch;
    events_through_ = more ? row.integer(1) : 0;
    return more;
}

bool Pruning::prune_messages(Connection& connection, milliseconds age) const {
    return connection
               .query(R"(
        WITH aged AS (
            SELECT id FROM (SELECT id, at FROM heel.events
                            WHERE world = $1 AND id > coalesce((SELECT messages_through FROM heel.pruned WHERE world = $1), 0)
                            ORDER BY id LIMIT $2) AS batch
            WHERE at < now() - $3 * interval '1 millisecond'),
        gone AS (
            DELETE FROM heel.events WHERE world = $1 AND id = ANY(ARRAY(SELECT id FROM aged))
                AND body ->> 'type' IN ('message', 'room_message', 'say', 'refused')
            RETURNING id),
        noted AS (
            INSERT INTO heel.pruned (world, through, messages_through)
            SELECT $1, coalesce((SELECT max(id) FROM gone), 0), max(id) FROM aged HAVING count(*) > 0
            ON CONFLICT (world) DO UPDATE
                SET through = greatest(pruned.through, excluded.through), messages_through = excluded.messages_through)
        SELECT count(*) FROM aged)",
                      {world_, prune_batch, age.count()})
               .at(0)
               .integer(0) == prune_batch;
}

}  // namespace heel::db
