#include "db/postgres_store.hpp"

#include <boost/algorithm/hex.hpp>

#include "db/account_rows.hpp"
#include "db/event_rows.hpp"
#include "db/migrate.hpp"
#include "db/object_rows.hpp"
#include "db/queue.hpp"
#include "db/roll_counts.hpp"
#include "db/transfer.hpp"
#include "support/from_json.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using world::StoreUnavailable;

/// After a failure the old connection's lock may linger a moment, but the game is waiting for its answer.
constexpr auto patience_when_reconnecting = std::chrono::milliseconds(500);
/// Reading a whole world back takes longer than anything in a tick.
constexpr int timeouts_for_a_snapshot = 5;
/// A database that has just been emptied is often about to be restored, which heel's own tables would
/// obstruct.
constexpr auto patience_with_an_empty_database = std::chrono::seconds(3);

}  // namespace

template <class Work>
auto PostgresStore::connected(const Work& work) {
    try {
        if (!connection_) {
            throw StoreUnavailable("the world is not open");
        }
        return work();
    } catch (...) {
        prefetched_.reset();
        committing_.reset();
        connection_.reset();
        throw;
    }
}

PostgresStore::PostgresStore(std::string url, WorldIdentity identity, std::chrono::milliseconds patience)
    : url_(std::move(url)), identity_(std::move(identity)), connection_(std::make_unique<Connection>(url_)) {
    migrate(*connection_);
    take_world(patience);
    const std::string digits = register_world();
    ensure(digits.size() == 2 * secret_.bytes.size(), "the stored secret has 32 bytes");
    boost::algorithm::unhex(digits, secret_.bytes.begin());
}

void PostgresStore::take_world(std::chrono::milliseconds patience) {
    connection_->set_timeout(identity_.timeout);
    connection_->prefer_indexes();
    lock_.take(*connection_, identity_, patience);
}

std::string PostgresStore::register_world() {
    check_realm(*connection_, identity_);
    return connection_
        ->query(
            R"(
        INSERT INTO heel.worlds (name, realm, rules, secret, seen_at, lease, keep_request_ids, keep_queued_ids)
        VALUES ($1, $2, $3, decode($4, 'hex'), now(), $5 * interval '1 ms', $6 * interval '1 ms', $7 * interval '1 ms')
        ON CONFLICT (name) DO UPDATE SET seen_at = excluded.seen_at, lease = excluded.lease,
            keep_request_ids = excluded.keep_request_ids, keep_queued_ids = excluded.keep_queued_ids
        RETURNING encode(secret, 'hex'))",
            {identity_.name, identity_.realm, identity_.rules, hex(secret_.bytes), identity_.lease.count(),
             identity_.retention.request_ids.count(), identity_.retention.queued_ids().count()})
        .at(0)
        .text(0);
}

std::string PostgresStore::recorded_era() {
    return read_era(*connection_, identity_.name);
}

void PostgresStore::record_era(const std::string& era) {
    connection_->query("UPDATE heel.worlds SET era = $2 WHERE name = $1", {identity_.name, era});
}

/// It may now be another database: a standby, an older dump with an older schema, or an empty one.
void PostgresStore::reconnect() {
    before_reconnecting_();
    connection_ = std::make_unique<Connection>(url_, identity_.timeout);
    connected([&] {
        take_world(patience_when_reconnecting);
        const bool has_world =
            !connection_->query("SELECT to_regclass('heel.worlds')").at(0).is_null(0) &&
            !connection_->query("SELECT FROM heel.worlds WHERE name = $1", {identity_.name}).empty();
        const auto now = std::chrono::steady_clock::now();
        empty_since_ = has_world ? std::nullopt : std::optional(empty_since_.value_or(now));
        if (empty_since_ && now < *empty_since_ + patience_with_an_empty_database) {
            throw StoreUnavailable(
                "the database no longer has this world; unless it is restored, heel will make it afresh");
        }
        connection_->set_timeout(identity_.timeout, std::chrono::hours(1));
        migrate(*connection_);
        if (std::exchange(empty_since_, std::nullopt)) {
            register_world();
        }
    });
}

world::Snapshot PostgresStore::open() {
    if (!connection_) {
        reconnect();
    }
    return connected([&] {
        connection_->set_timeout(identity_.timeout, timeouts_for_a_snapshot * identity_.timeout);
        connection_->begin();
        world::Snapshot snapshot = read_snapshot();
        connection_->commit();
        connection_->set_timeout(identity_.timeout);
        return snapshot;
    });
}

world::Snapshot PostgresStore::read_snapshot() {
    // The row lock keeps other worlds from taking accounts while they are being read.
    const std::vector<Row> rows = connection_->query(R"(
        SELECT clock, run, tick, digest, last_id, rules, is_rewound, rewound_runs,
               last_events, last_despawns, last_snapshots, run_began, era
        FROM heel.worlds WHERE name = $1 FOR NO KEY UPDATE)",
                                                     {identity_.name});
    if (rows.empty()) {
        throw StoreUnavailable("the database no longer has this world");
    }
    const Row& row = rows[0];
    stored_run_began_ = row.integer(11);
    return {{row.integer(0), row.text(1), row.optional_integer(2), row.text(3), row.integer(4), row.text(5),
             row.boolean(6), from_json<std::vector<std::string>>(parse_json(row.text(7))), row.text(12)},
            {row.text(8).empty() ? std::vector<std::string>() : split(row.text(8), '\n'), row.text(9),
             row.text(10)},
            online_accounts(*connection_, identity_),
            read_timers(*connection_, identity_.name),
            read_objects(*connection_, identity_.name)};
}

void PostgresStore::keep_alive() {
    connected([&] { connection_->query("SELECT 1"); });
}

void PostgresStore::prefetch(const world::LoadQuery& query, const world::RequestIds& ids) {
    connected([&] {
        round_trips_before_ = connection_->round_trips();
        arrivals_.clear();
        run_began_ = query.run_is_new ? query.clock + 1 : stored_run_began_;
        connection_->begin();
        prefetched_ = {
            // Holding its own row shows other worlds that this one is alive, however long it was silent.
            .fence = connection_->send(
                "SELECT pg_backend_pid() FROM heel.worlds WHERE name = $1 AND clock = $2 FOR NO KEY UPDATE",
                {identity_.name, query.clock}),
            // A statement of its own, so that it sees what was committed while the last one waited.
            .evictions = connection_->send(R"(
                WITH told AS (DELETE FROM heel.evictions WHERE world = $1 RETURNING account)
                SELECT account FROM told
                UNION ALL SELECT NULL FROM heel.runs WHERE $2 AND world = $1 AND run = $3 ORDER BY 1)",
                                           {identity_.name, query.run_is_new, query.run}),
            .queue = ask_for_due_rows(*connection_, identity_.name),
            .used_ids = ids.empty() ? std::nullopt : std::optional(insert_ids(ids))};
        connection_->flush();
    });
}

/// The answer is those that the run had used before.
Connection::Result PostgresStore::insert_ids(const world::RequestIds& ids) {
    return connection_->send(R"(
        WITH asked AS MATERIALIZED (
            SELECT id, (SELECT true FROM heel.requests WHERE world = $1 AND run_began = $2 AND id = given.id) AS used
            FROM unnest($3::text[]) AS given (id)),
        added AS (INSERT INTO heel.requests (world, run_began, id) SELECT $1, $2, id FROM asked WHERE used IS NULL)
        SELECT id FROM asked WHERE used)",
                             {identity_.name, run_began_, column(ids, std::identity())});
}

world::Loaded PostgresStore::load(const world::LoadQuery& query) {
    if (!prefetched_) {
        prefetch(query, {});
    }
    return connected([&] {
        const Prefetched& answers = prefetched_.value();
        if (answers.fence.rows().empty()) {
            throw StoreUnavailable("the stored world is not as this process left it");
        }
        if (answers.fence.rows()[0].integer(0) != connection_->backend()) {
            fail_as<StoreUnavailable>(
                "the tick has reached another session than the one that holds the world{}",
                connection_->pooler_hint());
        }
        world::Loaded loaded;
        std::ranges::transform(answers.queue.rows(), std::back_inserter(loaded.queued), to_queue_row);
        for (const Row& row : answers.evictions.rows()) {
            if (row.is_null(0)) {
                loaded.run_has_ended = true;
            } else {
                loaded.evicted.push_back({row.text(0)});
            }
        }
        return loaded;
    });
}

world::RequestIds PostgresStore::used_ids(const world::RequestIds& ids) {
    return connected([&] {
        const std::optional<Connection::Result>& asked = prefetched_.value().used_ids;
        const Connection::Result answer = asked ? *asked : insert_ids(ids);
        world::RequestIds used;
        for (const Row& row : answer.rows()) {
            used.insert(row.text(0));
        }
        return used;
    });
}

world::Claimed PostgresStore::claim(const std::vector<world::Arrival>& logins) {
    return connected([&] {
        world::Claimed claimed = acquire_accounts(*connection_, identity_, logins);
        for (const world::StoredAccount& account : claimed.accounts) {
            arrivals_.insert(account.id.text);
        }
        return claimed;
    });
}

void PostgresStore::begin_commit(const world::Commit& commit) {
    connected([&] {
        prefetched_.reset();
        write_accounts(*connection_, identity_, commit.accounts);
        write_display_names(*connection_, identity_.realm, commit.display_names);
        write_events(*connection_, identity_, commit);
        settle_rows(*connection_, identity_.name, commit.queue);
        write_objects(*connection_, identity_.name, commit.objects);
        write_timers(*connection_, identity_.name, commit.timers_set, commit.timers_done);
        add_roll_counts(*connection_, identity_.name, commit.rolls);
        write_progress(commit);
        committing_ = connection_->send("COMMIT");
        connection_->flush();
    });
}

void PostgresStore::commit(const world::Commit& commit) {
    if (!committing_) {
        begin_commit(commit);
    }
    connected([&] {
        try {
            std::exchange(committing_, std::nullopt).value().rows();
        } catch (const SerializationFailure&) {
            connection_->rollback();
            evict_deleted(*connection_, identity_, already_online(commit));
            throw;
        }
        stored_run_began_ = run_began_;
        round_trips_ += connection_->round_trips() - round_trips_before_;
    });
}

/// The row of an account that logs in may be new, and then goes with a rollback.
std::set<std::string> PostgresStore::already_online(const world::Commit& commit) const {
    std::set<std::string> names;
    for (const world::StoredAccount& account : commit.accounts) {
        if (!arrivals_.contains(account.id.text)) {
            names.insert(account.id.text);
        }
    }
    return names;
}

void PostgresStore::write_progress(const world::Commit& commit) {
    const world::Progress& progress = commit.progress;
    if (commit.run_is_new) {
        connection_->send("INSERT INTO heel.runs (world, run) VALUES ($1, $2)",
                          {identity_.name, progress.run});
        write_rewind(progress);
    }
    connection_->send(
        R"(
        UPDATE heel.worlds SET seen_at = CASE WHEN $11 THEN clock_timestamp() ELSE seen_at END,
            clock = $2, run = $3, run_began = $4, tick = $5, digest = $6, last_id = $7,
            last_events = $8, last_despawns = $9, last_snapshots = $10, era = $12
        WHERE name = $1)",
        {identity_.name, progress.clock, progress.run, run_began_, progress.tick.value(), progress.digest,
         progress.last_id, join(commit.last_reply.events, "\n"), commit.last_reply.despawns,
         commit.last_reply.snapshots, commit.renews_lease, progress.era});
}

Connection::Result PostgresStore::write_rewind(const world::Progress& progress) {
    return connection_->send(
        "UPDATE heel.worlds SET is_rewound = $2, rewound_runs = $3, last_id = $4 WHERE name = $1",
        {identity_.name, progress.is_rewound, json_text(to_json(progress.rewound_runs)), progress.last_id});
}

void PostgresStore::note_rewind(const world::Progress& progress) {
    connected([&] { write_rewind(progress).rows(); });
}

void PostgresStore::abandon() noexcept {
    prefetched_.reset();
    committing_.reset();
    if (connection_) {
        connection_->rollback();
    }
}

}  // namespace heel::db
