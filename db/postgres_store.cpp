#include "db/postgres_store.hpp"

#include <map>
#include <thread>

#include <boost/algorithm/hex.hpp>

#include "db/migrate.hpp"
#include "db/roll_counts.hpp"
#include "service/world/wire.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using world::AccountId;
using world::Event;
using world::StoredAccount;
using world::StoreUnavailable;
using world::Timer;

/// After a failure the old connection's lock may linger a moment, but the game is waiting for its answer.
constexpr auto patience_when_reconnecting = std::chrono::milliseconds(500);

const std::string account_columns = "name, world IS NOT NULL, seq, acknowledged, follower, state";

StoredAccount to_account(const Row& row) {
    return {{row.text(0)},
            row.boolean(1),
            row.integer(2),
            row.integer(3),
            row.is_null(4) ? std::nullopt : std::optional(static_cast<world::FollowerId>(row.integer(4))),
            row.is_null(5) ? json::value() : parse_json(row.text(5))};
}

constexpr auto name_of = [](const StoredAccount& account) { return account.id.text; };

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
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!connection_
                ->query("SELECT pg_try_advisory_lock(hashtextextended('heel world ' || $1, 0))",
                        {identity_.name})[0]
                .boolean(0)) {
        if (std::chrono::steady_clock::now() >= deadline) {
            throw StoreUnavailable(
                fmt::format("another process is running the world {}", quote(identity_.name)));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

void PostgresStore::register_world() {
    const std::vector<Row> clashes = connection_->query(R"(
        SELECT name, realm, rules FROM heel.worlds
        WHERE (name = $1 AND realm <> $2) OR (realm = $2 AND rules <> $3))",
                                                        {identity_.name, identity_.realm, identity_.rules});
    if (!clashes.empty()) {
        fail(
            "the database has the world {} in realm {} with rules {}; a world cannot change its realm, nor a "
            "realm its rules",
            quote(clashes[0].text(0)), quote(clashes[0].text(1)), quote(clashes[0].text(2)));
    }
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
        connection_ = std::make_unique<Connection>(url_);
        connected([&] { take_world(patience_when_reconnecting); });
    }
    return connected([&] {
        connection_->begin();
        // The row lock keeps other worlds from taking accounts while they are being read.
        const Row row = connection_
                            ->query(R"(
            SELECT clock, run, tick, digest, last_id, last_events, last_despawns
            FROM heel.worlds WHERE name = $1 FOR NO KEY UPDATE)",
                                    {identity_.name})
                            .at(0);
        world::Snapshot snapshot{
            {row.integer(0), row.text(1), row.is_null(2) ? std::nullopt : std::optional(row.integer(2)),
             row.text(3), row.integer(4)},
            {row.text(5).empty() ? std::vector<std::string>() : split(row.text(5), '\n'),
             world::parse_despawns(parse_json(row.text(6)))},
            with_pending_events(connection_->query(
                "SELECT " + account_columns + " FROM heel.accounts WHERE world = $1", {identity_.name}))};
        for (const Row& timer : connection_->query(
                 "SELECT id, due, run, request, state FROM heel.timers WHERE world = $1", {identity_.name})) {
            snapshot.timers.push_back({timer.integer(0), timer.integer(1), timer.text(2), timer.text(3),
                                       parse_json(timer.text(4))});
        }
        connection_->commit();
        return snapshot;
    });
}

world::Loaded PostgresStore::load(const world::LoadQuery& query) {
    return connected([&] {
        connection_->begin();
        // Holding its own row shows other worlds that this one is alive, however long it was silent.
        if (connection_
                ->query("SELECT 1 FROM heel.worlds WHERE name = $1 AND clock = $2 FOR NO KEY UPDATE",
                        {identity_.name, query.clock})
                .empty()) {
            throw StoreUnavailable("the stored world has moved on");
        }
        // A statement of its own, so that it sees what was committed while the last one waited.
        const std::vector<Row> rows = connection_->query(
            R"(
            WITH told AS (DELETE FROM heel.evictions WHERE world = $1 RETURNING account)
            SELECT 'evicted', account FROM told
            UNION ALL SELECT 'applied', id FROM heel.requests WHERE NOT $2 AND world = $1 AND id = ANY($4::text[])
            UNION ALL SELECT 'ended', run FROM heel.runs WHERE $2 AND world = $1 AND run = $3
            ORDER BY 2)",
            {identity_.name, query.run_is_new, query.run, column(query.request_ids, std::identity())});
        world::Loaded loaded{.claimed = claim(query.logins)};
        for (const Row& row : rows) {
            if (row.text(0) == "evicted") {
                loaded.evicted.push_back({row.text(1)});
            } else if (row.text(0) == "applied") {
                loaded.applied_ids.insert(row.text(1));
            } else {
                loaded.run_has_ended = true;
            }
        }
        return loaded;
    });
}

/// Locks the accounts that are free, already here, or in a world that has been silent for its lease. A row
/// that is locked belongs to a tick under way elsewhere, so it is skipped rather than waited for.
std::vector<StoredAccount> PostgresStore::claim(const std::vector<AccountId>& logins) {
    if (logins.empty()) {
        return {};
    }
    const Parameter names = column(logins, &AccountId::text);
    connection_->query(R"(
        INSERT INTO heel.accounts (realm, name)
        SELECT $1, login FROM unnest($2::text[]) AS login
        WHERE NOT EXISTS (SELECT FROM heel.accounts WHERE realm = $1 AND name = login)
        ON CONFLICT DO NOTHING)",
                       {identity_.realm, names});
    return with_pending_events(connection_->query(R"(
        WITH silent AS MATERIALIZED (
            SELECT name FROM heel.worlds
            WHERE name <> $3 AND seen_at + lease < now()
              AND name IN (SELECT world FROM heel.accounts WHERE realm = $1 AND name = ANY($2::text[]))
            FOR SHARE SKIP LOCKED)
        SELECT )" + account_columns + R"( FROM heel.accounts
        WHERE realm = $1 AND name = ANY($2::text[])
          AND (world IS NULL OR world = $3 OR world IN (SELECT name FROM silent))
        FOR NO KEY UPDATE OF accounts SKIP LOCKED)",
                                                  {identity_.realm, names, identity_.name}));
}

std::vector<StoredAccount> PostgresStore::with_pending_events(const std::vector<Row>& rows) {
    std::vector<StoredAccount> accounts(rows.size());
    std::ranges::transform(rows, accounts.begin(), to_account);
    const std::vector<Row> events = connection_->query(
        R"(
        SELECT wanted.number - 1, seq, cost_slots, cost_coins, first_of_request, body
        FROM unnest($2::text[], $3::bigint[]) WITH ORDINALITY AS wanted (name, acknowledged, number)
        JOIN heel.events ON realm = $1 AND account = wanted.name AND seq > wanted.acknowledged AND durable AND NOT bounced
        ORDER BY seq)",
        {identity_.realm, column(accounts, name_of), column(accounts, &StoredAccount::acknowledged)});
    for (const Row& row : events) {
        StoredAccount& account = accounts.at(row.integer(0));
        account.pending.push_back({account.id,
                                   row.integer(1),
                                   true,
                                   {row.integer(2), row.integer(3)},
                                   row.integer(4),
                                   row.text(5)});
    }
    return accounts;
}

void PostgresStore::commit(const world::Commit& commit) {
    connected([&] {
        write_accounts(commit.accounts);
        write_events(commit);
        write_requests(commit);
        write_timers(commit);
        add_roll_counts(*connection_, identity_.name, commit.rolls);
        const world::Progress& progress = commit.progress;
        connection_->query(R"(
            UPDATE heel.worlds
            SET seen_at = clock_timestamp(), clock = $2, run = $3, tick = $4, digest = $5, last_id = $6, last_events = $7, last_despawns = $8
            WHERE name = $1)",
                           {identity_.name, progress.clock, progress.run, progress.tick.value(),
                            progress.digest, progress.last_id, join(commit.last_reply.events, "\n"),
                            world::followers_json(commit.last_reply.despawns)});
        connection_->commit();
    });
}

void PostgresStore::write_accounts(const std::vector<StoredAccount>& accounts) {
    if (accounts.empty()) {
        return;
    }
    connection_->query(
        R"(
        WITH taken AS (
            INSERT INTO heel.evictions (world, account)
            SELECT world, name FROM heel.accounts WHERE realm = $1 AND name = ANY($3::text[]) AND world <> $2
            ON CONFLICT DO NOTHING)
        UPDATE heel.accounts
        SET world = CASE WHEN changed.online THEN $2 END, follower = nullif(changed.follower, 0), seq = changed.seq,
            acknowledged = changed.acknowledged, state = changed.state
        FROM unnest($3::text[], $4::boolean[], $5::bigint[], $6::bigint[], $7::bigint[], $8::jsonb[])
            AS changed (name, online, follower, seq, acknowledged, state)
        WHERE realm = $1 AND accounts.name = changed.name)",
        {identity_.realm, identity_.name, column(accounts, name_of), column(accounts, &StoredAccount::online),
         column(accounts,
                [](const StoredAccount& account) {
                    return raw(account.follower.value_or(world::FollowerId{}));
                }),
         column(accounts, &StoredAccount::seq), column(accounts, &StoredAccount::acknowledged),
         column(accounts, [](const StoredAccount& account) { return json_text(account.state); })});
}

void PostgresStore::write_events(const world::Commit& commit) {
    if (const std::vector<Event>& events = commit.events; !events.empty()) {
        connection_->query(R"(
            INSERT INTO heel.events (realm, world, clock, account, seq, durable, first_of_request, cost_slots, cost_coins, body)
            SELECT $1, $2, $3, * FROM unnest($4::text[], $5::bigint[], $6::boolean[], $7::bigint[], $8::bigint[], $9::bigint[], $10::json[]))",
                           {identity_.realm, identity_.name, commit.progress.clock,
                            column(events, [](const Event& event) { return event.account.text; }),
                            column(events, &Event::seq), column(events, &Event::durable),
                            column(events, &Event::first_of_request),
                            column(events, [](const Event& event) { return event.cost.slots; }),
                            column(events, [](const Event& event) { return event.cost.coins; }),
                            column(events, &Event::json)});
    }
    if (!commit.bounced.empty()) {
        connection_->query(
            R"(
            UPDATE heel.events SET bounced = true
            WHERE realm = $1 AND (account, seq) IN (SELECT * FROM unnest($2::text[], $3::bigint[])))",
            {identity_.realm, column(commit.bounced, [](const auto& event) { return event.first.text; }),
             column(commit.bounced, [](const auto& event) { return event.second; })});
    }
}

void PostgresStore::write_requests(const world::Commit& commit) {
    if (commit.run_is_new) {
        connection_->query(R"(
            WITH of_the_last_run AS (DELETE FROM heel.requests WHERE world = $1)
            INSERT INTO heel.runs (world, run) VALUES ($1, $2))",
                           {identity_.name, commit.progress.run});
    }
    if (!commit.request_ids.empty()) {
        connection_->query(
            "INSERT INTO heel.requests (world, clock, id) SELECT $1, $2, unnest($3::text[])",
            {identity_.name, commit.progress.clock, column(commit.request_ids, std::identity())});
    }
}

void PostgresStore::write_timers(const world::Commit& commit) {
    if (const std::vector<Timer>& set = commit.timers_set; !set.empty() || !commit.timers_done.empty()) {
        connection_->query(
            R"(
            WITH done AS (DELETE FROM heel.timers WHERE world = $1 AND id = ANY($2::bigint[]))
            INSERT INTO heel.timers (world, id, due, run, request, state)
            SELECT $1, * FROM unnest($3::bigint[], $4::bigint[], $5::text[], $6::text[], $7::jsonb[]))",
            {identity_.name, column(commit.timers_done, std::identity()), column(set, &Timer::id),
             column(set, &Timer::due), column(set, &Timer::run), column(set, &Timer::request),
             column(set, [](const Timer& timer) { return json_text(timer.state); })});
    }
}

void PostgresStore::abandon() noexcept {
    if (connection_) {
        connection_->rollback();
    }
}

std::optional<json::value> PostgresStore::account_state(const AccountId& account) {
    return connected([&] {
        const std::vector<Row> rows = connection_->query(
            "SELECT state FROM heel.accounts WHERE realm = $1 AND name = $2 AND state IS NOT NULL",
            {identity_.realm, account.text});
        return rows.empty() ? std::nullopt : std::optional(parse_json(rows[0].text(0)));
    });
}

}  // namespace heel::db
