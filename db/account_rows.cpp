#include "db/account_rows.hpp"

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
        LATERAL (SELECT seq, cost_slots, cost_coins, first_of_request, body FROM heel.events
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

}  // namespace

StoredAccount to_account(const Row& row) {
    return {{row.text(0)},
            row.boolean(1),
            row.integer(2),
            row.integer(3),
            row.is_null(4) ? std::nullopt : std::optional(static_cast<world::FollowerId>(row.integer(4))),
            row.is_null(5) ? json::value() : parse_json(row.text(5))};
}

void add_accounts(Connection& connection, const std::string& realm, const Parameter& names) {
    connection.query(R"(
        INSERT INTO heel.accounts (realm, name)
        SELECT $1, login FROM unnest($2::text[]) AS login
        WHERE NOT EXISTS (SELECT FROM heel.accounts WHERE realm = $1 AND name = login)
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
std::vector<StoredAccount> claim_accounts(Connection& connection, const WorldIdentity& world,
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
    return to_accounts(connection, world.realm, rows, applied);
}

// Every row is there already. Unlike a join, a conflict is found by the key whatever the planner thinks of
// the table.
void write_accounts(Connection& connection, const WorldIdentity& world,
                    const std::vector<StoredAccount>& accounts) {
    if (accounts.empty()) {
        return;
    }
    connection.query(
        R"(
        WITH changed AS (
            SELECT name, CASE WHEN online THEN $2 END AS world, nullif(follower, 0) AS follower, seq, acknowledged, state
            FROM unnest($3::text[], $4::boolean[], $5::bigint[], $6::bigint[], $7::bigint[], $8::jsonb[])
                AS c (name, online, follower, seq, acknowledged, state)),
        -- A login always writes the state.
        taken AS (
            INSERT INTO heel.evictions (world, account)
            SELECT old.world, name FROM changed,
            LATERAL (SELECT world FROM heel.accounts WHERE realm = $1 AND name = changed.name LIMIT 1) AS old
            WHERE state <> 'null' AND old.world <> $2
            ON CONFLICT DO NOTHING),
        -- Apart, as to name the state is to work out its generated columns again.
        counted AS (
            INSERT INTO heel.accounts (realm, name, follower, seq) SELECT $1, name, follower, seq FROM changed WHERE state = 'null'
            ON CONFLICT (realm, name) DO UPDATE SET follower = excluded.follower, seq = excluded.seq)
        INSERT INTO heel.accounts (realm, name, world, follower, seq, acknowledged, state)
        SELECT $1, * FROM changed WHERE state <> 'null'
        ON CONFLICT (realm, name) DO UPDATE SET world = excluded.world, follower = excluded.follower, seq = excluded.seq,
            acknowledged = excluded.acknowledged, state = excluded.state)",
        {world.realm, world.name, names_of(accounts), column(accounts, &StoredAccount::online),
         column(accounts,
                [](const StoredAccount& account) {
                    return raw(account.follower.value_or(world::FollowerId{}));
                }),
         column(accounts, &StoredAccount::seq), column(accounts, &StoredAccount::acknowledged),
         column(accounts, [](const StoredAccount& account) { return json_text(account.state); })});
}

}  // namespace heel::db
