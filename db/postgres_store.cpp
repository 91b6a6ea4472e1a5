#include "db/postgres_store.hpp"

#include <boost/algorithm/hex.hpp>

#include "db/account_rows.hpp"
#include "db/migrate.hpp"
#include "db/object_rows.hpp"
#include "db/queue.hpp"
#include "db/roll_counts.hpp"
#include "db/transfer.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using world::Event;
using world::StoreUnavailable;

/// After a failure the old connection's lock may linger a moment, but the game is waiting for its answer.
constexpr auto patience_when_reconnecting = std::chrono::milliseconds(500);

/// Reading a whole world back takes longer than anything in a tick.
constexpr int timeouts_for_a_snapshot = 5;

}  // namespace

template <class Work>
auto PostgresStore::connected(const Work& work) {
    try {
        if (!connection_) {
            throw StoreUnavailable("the world is not open");
        }
        return work();
    } catch (...) {
        connection_.reset();
        throw;
    }
}

PostgresStore::PostgresStore(std::string url, WorldIdentity identity, std::chrono::milliseconds patience)
    : url_(std::move(url)), identity_(std::move(identity)), connection_(std::make_unique<Connection>(url_)) {
    migrate(*connection_);
    take_world(patience);
    register_world();
}

void PostgresStore::take_world(std::chrono::milliseconds patience) {
    connection_->set_timeout(identity_.timeout);
    connection_->prefer_indexes();
    lock_.take(*connection_, identity_, patience);
}

void PostgresStore::register_world() {
    check_realm(*connection_, identity_);
    const std::vector<Row> stored =
        connection_->query(R"(
        INSERT INTO heel.worlds (name, realm, rules, secret, lease, seen_at)
        VALUES ($1, $2, $3, decode($4, 'hex'), $5 * interval '1 millisecond', now())
        ON CONFLICT (name) DO UPDATE SET lease = excluded.lease, seen_at = excluded.seen_at
        RETURNING encode(secret, 'hex'))",
                           {identity_.name, identity_.realm, identity_.rules,
                            hex(rates::Secret::random().bytes), identity_.lease.count()});
    const std::string& digits = stored[0].text(0);
    ensure(digits.size() == 2 * secret_.bytes.size(), "the stored secret has 32 bytes");
    boost::algorithm::unhex(digits, secret_.bytes.begin());
}

world::Snapshot PostgresStore::open() {
    if (!connection_) {
        before_reconnecting_();
        connection_ = std::make_unique<Connection>(url_, identity_.timeout);
        connected([&] { take_world(patience_when_reconnecting); });
    }
    return connected([&] {
        connection_->set_timeout(timeouts_for_a_snapshot * identity_.timeout);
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
        SELECT clock, run, tick, digest, last_id, last_events, last_despawns, rules
        FROM heel.worlds WHERE name = $1 FOR NO KEY UPDATE)",
                                                     {identity_.name});
    const Row& row = rows.at(0);
    return {{row.integer(0), row.text(1), row.optional_integer(2), row.text(3), row.integer(4), row.text(7)},
            {row.text(5).empty() ? std::vector<std::string>() : split(row.text(5), '\n'), row.text(6)},
            online_accounts(*connection_, identity_),
            read_timers(*connection_, identity_.name),
            read_objects(*connection_, identity_.name)};
}

void PostgresStore::keep_alive() {
    connected([&] { connection_->query("SELECT 1"); });
}

world::Loaded PostgresStore::load(const world::LoadQuery& query) {
    return connected([&] {
        round_trips_before_ = connection_->round_trips();
        connection_->begin();
        // Holding its own row shows other worlds that this one is alive, however long it was silent.
        const std::vector<Row> fence = connection_->query(
            "SELECT run_began FROM heel.worlds WHERE name = $1 AND clock = $2 FOR NO KEY UPDATE",
            {identity_.name, query.clock});
        if (fence.empty()) {
            throw StoreUnavailable("the stored world has moved on");
        }
        run_began_ = query.run_is_new ? query.clock + 1 : fence[0].integer(0);
        // A statement of its own, so that it sees what was committed while the last one waited.
        const std::vector<Row> rows = connection_->query(R"(
            WITH told AS (DELETE FROM heel.evictions WHERE world = $1 RETURNING account)
            SELECT account FROM told
            UNION ALL SELECT NULL FROM heel.runs WHERE $2 AND world = $1 AND run = $3
            ORDER BY 1)",
                                                         {identity_.name, query.run_is_new, query.run});
        world::Loaded loaded{.queued = due_rows(*connection_, identity_.name)};
        for (const Row& row : rows) {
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
        world::RequestIds used;
        for (const Row& row :
             connection_->query(R"(
            SELECT asked FROM unnest($3::text[]) AS asked
            WHERE (SELECT true FROM heel.requests WHERE world = $1 AND run_began = $2 AND id = asked))",
                                {identity_.name, run_began_, column(ids, std::identity())})) {
            used.insert(row.text(0));
        }
        return used;
    });
}

world::Claimed PostgresStore::claim(const std::vector<world::Arrival>& logins) {
    return connected([&] {
        world::Claimed claimed = acquire_accounts(*connection_, identity_, logins);
        claimed.waiting = rows_waiting_for(*connection_, identity_.realm, names_of(claimed.accounts));
        return claimed;
    });
}

void PostgresStore::use_up(const world::RequestIds& ids) {
    connected([&] {
        connection_->query(
            "INSERT INTO heel.requests (world, run_began, id) SELECT $1, $2, unnest($3::text[])",
            {identity_.name, run_began_, column(ids, std::identity())});
    });
}

void PostgresStore::commit(const world::Commit& commit) {
    connected([&] {
        write_accounts(*connection_, identity_, commit.accounts);
        write_events(commit);
        settle_rows(*connection_, identity_.name, commit.queue);
        write_objects(*connection_, identity_.name, commit.objects);
        write_timers(*connection_, identity_.name, commit.timers_set, commit.timers_done);
        add_roll_counts(*connection_, identity_.name, commit.rolls);
        write_progress(commit);

        connection_->commit();
        round_trips_ += connection_->round_trips() - round_trips_before_;
    });
}

void PostgresStore::write_events(const world::Commit& commit) {
    if (const std::vector<Event>& events = commit.events; !events.empty()) {
        connection_->query(
            R"(
            WITH written AS (
                INSERT INTO heel.events
                    (realm, world, clock, account, seq, durable, rests_on, cost_slots, cost_coins, cause, body)
                SELECT $1, $2, $3, * FROM unnest(
                    $4::text[], $5::bigint[], $6::boolean[], $7::bigint[], $8::bigint[], $9::bigint[], $10::text[], $11::json[])
                RETURNING id)
            SELECT pg_notify('heel_events', json_build_object('world', $2::text, 'tick', $12::bigint, 'cursor', max(id))::text)
            FROM written)",
            {identity_.realm, identity_.name, commit.progress.clock,
             column(events, [](const Event& event) { return event.account.text; }),
             column(events, &Event::seq), column(events, &Event::durable), column(events, &Event::rests_on),
             column(events, [](const Event& event) { return event.cost.slots; }),
             column(events, [](const Event& event) { return event.cost.coins; }),
             column(events, &Event::cause), column(events, &Event::json), commit.progress.tick.value()});
    }
    if (!commit.bounced.empty()) {
        connection_->query(
            R"(
            UPDATE heel.events SET bounced = true WHERE ctid = ANY(ARRAY(
                SELECT rest.ctid FROM unnest($2::text[], $3::bigint[]) AS head (name, number),
                LATERAL (SELECT rests_on AS charge FROM heel.events
                         WHERE realm = $1 AND account = name AND seq = number AND seq > 0 LIMIT 1) AS its,
                LATERAL (SELECT ctid FROM heel.events
                         WHERE realm = $1 AND account = name AND seq >= number AND rests_on = charge
                           AND durable AND NOT bounced OFFSET 0) AS rest)))",
            {identity_.realm, column(commit.bounced, [](const auto& event) { return event.first.text; }),
             column(commit.bounced, [](const auto& event) { return event.second; })});
    }
}

void PostgresStore::write_progress(const world::Commit& commit) {
    const world::Progress& progress = commit.progress;
    if (commit.run_is_new) {
        connection_->query("INSERT INTO heel.runs (world, run) VALUES ($1, $2)",
                           {identity_.name, progress.run});
    }
    connection_->query(
        R"(
        UPDATE heel.worlds
        SET seen_at = clock_timestamp(), clock = $2, run = $3, run_began = $4, tick = $5, digest = $6, last_id = $7,
            last_events = $8, last_despawns = $9
        WHERE name = $1)",
        {identity_.name, progress.clock, progress.run, run_began_, progress.tick.value(), progress.digest,
         progress.last_id, join(commit.last_reply.events, "\n"), commit.last_reply.despawns});
}

void PostgresStore::abandon() noexcept {
    if (connection_) {
        connection_->rollback();
    }
}

}  // namespace heel::db
