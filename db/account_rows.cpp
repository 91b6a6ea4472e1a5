#include "db/account_rows.hpp"

#include "db/columns.hpp"
#include "service/world/limits.hpp"

namespace heel::db {
namespace {

using world::StoredAccount;

/// With their pending events: all past `applied` where that is given, and else the last few.
std::vector<StoredAccount> to_accounts(Connection& connection, const std::string& realm,
                                       const std::vector<Row>& rows,
                                       const std::map<world::AccountId, world::Seq>& applied = {}) {
    constexpr std::int64_t a_few =
        2 * world::limits::remembered_debits;  // not every durable event is a debit
    std::vector<StoredAccount> accounts(rows.size());
    std::ranges::transform(rows, accounts.begin(), to_account);
    const auto after = [&](const StoredAccount& account) {
        return applied.contains(account.id) ? std::min(applied.at(account.id), account.acknowledged)
                                            : account.acknowledged;
    };
    const auto most = [&](const StoredAccount& account) {
        return applied.contains(account.id) ? world::limits::number : a_few;
    };
    const std::vector<Row> events =
        connection.query(R"(
        SELECT wanted.number - 1, pending.*
        FROM unnest($2::text[], $3::bigint[], $4::bigint[]) WITH ORDINALITY AS wanted (name, after, most, number),
        LATERAL (SELECT seq, cost_slots, cost_coins, rests_on, body FROM heel.events
                 WHERE realm = $1 AND account = wanted.name AND seq > wanted.after AND durable AND NOT bounced
                 ORDER BY seq DESC LIMIT wanted.most) AS pending
        ORDER BY seq)",
                         {realm, names_of(accounts), column(accounts, after), column(accounts, most)});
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

/// Past `acknowledged` no durable event is pruned, so only a save older than an earlier login's can lack one.
std::set<world::AccountId> outdated_saves(Connection& connection, const std::string& realm,
                                          const std::vector<StoredAccount>& accounts,
                                          const std::map<world::AccountId, world::Seq>& applied) {
    struct Save {
        std::string name;
        world::Seq applied, acknowledged;
    };
    std::vector<Save> older;
    for (const StoredAccount& account : accounts) {
        if (const auto given = applied.find(account.id);
            given != applied.end() && given->second < account.acknowledged) {
            older.push_back({account.id.text, given->second, account.acknowledged});
        }
    }
    std::set<world::AccountId> outdated;
    if (older.empty()) {
        return outdated;
    }
    for (const Row& row : connection.query(
             R"(
        SELECT name FROM unnest($2::text[], $3::bigint[], $4::bigint[]) AS save (name, applied, acknowledged)
        WHERE acknowledged - applied > (
            SELECT count(*) FROM heel.events
            WHERE realm = $1 AND account = name AND seq > 0 AND seq > applied AND seq <= acknowledged))",
             {realm, column(older, &Save::name), column(older, &Save::applied),
              column(older, &Save::acknowledged)})) {
        outdated.insert({row.text(0)});
    }
    return outdated;
}

/// Ends the transaction. When the tick is sent again, it can then go on without those that have no row.
void evict_deleted(Connection& connection, const WorldIdentity& world, const Parameter& names) {
    const std::vector<Row> deleted = connection.query(R"(
        SELECT given FROM unnest($2::text[]) AS given
        WHERE (SELECT true FROM heel.accounts WHERE realm = $1 AND name = given) IS NULL)",
                                                      {world.realm, names});
    connection.rollback();
    connection.query(
        "INSERT INTO heel.evictions (world, account) SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING",
        {world.name, column(deleted, [](const Row& row) { return row.text(0); })});
}

}  // namespace

StoredAccount to_account(const Row& row) {
    return {{row.text(0)},
            row.boolean(1),
            row.integer(2),
            row.integer(3),
            row.optional_integer<world::FollowerId>(4),
            row.is_null(5) ? json::value() : stored_document(row.text(5))};
}

// Unlike a conflict, the subquery does not wait for a tick elsewhere that is writing the row.
void add_accounts(Connection& connection, const std::string& realm, const Parameter& names) {
    connection.query(R"(
        INSERT INTO heel.accounts (realm, name)
        SELECT $1, login FROM unnest($2::text[]) AS login
        WHERE (SELECT true FROM heel.accounts WHERE realm = $1 AND name = login) IS NULL
        ON CONFLICT DO NOTHING)",
                     {realm, names});
}

Parameter names_of(const std::vector<StoredAccount>& accounts) {
    return column(accounts, [](const StoredAccount& account) { return account.id.text; });
}

std::vector<StoredAccount> online_accounts(Connection& connection, const WorldIdentity& world) {
    return to_accounts(
        connection, world.realm,
        connection.query(fmt::format("SELECT {} FROM heel.accounts WHERE world = $1", account_columns),
                         {world.name}));
}

// A row that is locked belongs to a tick under way elsewhere, so it is skipped rather than waited for.
world::Claimed acquire_accounts(Connection& connection, const WorldIdentity& world,
                                const std::vector<world::Arrival>& logins) {
    std::map<world::AccountId, world::Seq> applied;
    for (const world::Arrival& login : logins) {
        if (login.applied) {
            applied[login.id] = *login.applied;
        }
    }
    const Parameter names = column(logins, [](const world::Arrival& login) { return login.id.text; });
    add_accounts(connection, world.realm, names);
    const std::vector<Row> rows = connection.query(fmt::format(R"(
        WITH silent AS MATERIALIZED (
            SELECT name FROM heel.worlds
            WHERE name <> $3 AND seen_at + lease < now()
              AND name IN (SELECT world FROM heel.accounts WHERE realm = $1 AND name = ANY($2::text[]))
            FOR SHARE SKIP LOCKED)
        SELECT {} FROM heel.accounts
        WHERE realm = $1 AND name = ANY($2::text[])
          AND (world IS NULL OR world = $3 OR world IN (SELECT name FROM silent))
        FOR NO KEY UPDATE OF accounts SKIP LOCKED)",
                                                               account_columns),
                                                   {world.realm, names, world.name});
    world::Claimed claimed{to_accounts(connection, world.realm, rows, applied)};
    claimed.outdated = outdated_saves(connection, world.realm, claimed.accounts, applied);
    return claimed;
}

// A row is found by its key and then by its address, which leaves the planner no slower way.
void write_accounts(Connection& connection, const WorldIdentity& world,
                    const std::vector<StoredAccount>& accounts) {
    if (accounts.empty()) {
        return;
    }
    const std::vector<Row> written = connection.query(
        R"(
        WITH changed AS (
            SELECT given.*, old.*
            FROM unnest($3::text[], $4::boolean[], $5::bigint[], $6::bigint[], $7::bigint[], $8::jsonb[])
                AS given (name, online, follower, seq, acknowledged, state),
            LATERAL (SELECT ctid AS address, world AS was_in FROM heel.accounts WHERE realm = $1 AND name = given.name LIMIT 1) AS old),
        taken AS (
            INSERT INTO heel.evictions (world, account) SELECT was_in, name FROM changed WHERE was_in <> $2
            ON CONFLICT DO NOTHING),
        -- These rows are apart because naming the state works out its generated columns again. A login always names it.
        counted AS (
            UPDATE heel.accounts SET world = CASE WHEN online THEN was_in END, follower = nullif(changed.follower, 0),
                                     seq = changed.seq
            FROM changed WHERE accounts.ctid = address AND changed.state = 'null' RETURNING 1),
        rewritten AS (
            UPDATE heel.accounts SET world = CASE WHEN online THEN $2 END, follower = nullif(changed.follower, 0),
                seq = changed.seq, acknowledged = changed.acknowledged, state = changed.state
            FROM changed WHERE accounts.ctid = address AND changed.state <> 'null' RETURNING 1)
        SELECT (SELECT count(*) FROM counted) + (SELECT count(*) FROM rewritten))",
        {world.realm, world.name, names_of(accounts), column(accounts, &StoredAccount::online),
         follower_ids(accounts), column(accounts, &StoredAccount::seq),
         column(accounts, &StoredAccount::acknowledged), states(accounts)});
    if (written.at(0).integer(0) != std::ssize(accounts)) {
        evict_deleted(connection, world, names_of(accounts));
        throw world::StoreUnavailable("an online account's row was changed or deleted from outside");
    }
}

}  // namespace heel::db
