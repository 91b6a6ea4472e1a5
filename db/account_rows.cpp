#include "db/account_rows.hpp"

#include "db/columns.hpp"
#include "db/queue.hpp"
#include "service/world/limits.hpp"

namespace heel::db {
namespace {

using world::StoredAccount;

/// `source` gives each account's `name`, `acknowledged` and `applied`. The result has its durable events
/// after `applied`, and the last few before those that a report may not include yet.
std::string select_pending(std::string_view source) {
    constexpr std::string_view durable_events = R"(
        SELECT seq, cost_slots, cost_coins, rests_on, body FROM heel.events
        WHERE realm = $1 AND account = wanted.name AND durable AND NOT bounced)";
    return fmt::format(R"(
        SELECT wanted.name, pending.* FROM ({0}) AS wanted,
            LATERAL (({1} AND seq > wanted.applied) UNION ALL
                     ({1} AND seq > wanted.acknowledged AND seq <= wanted.applied ORDER BY seq DESC LIMIT {2})) AS pending
        ORDER BY seq)",
                       source, durable_events, world::limits::events_for_debits);
}

/// An event of an account that is not among the rows is passed over.
std::vector<StoredAccount> to_accounts(const std::vector<Row>& rows, const std::vector<Row>& events) {
    std::vector<StoredAccount> accounts(rows.size());
    std::ranges::transform(rows, accounts.begin(), to_account);
    std::unordered_map<std::string_view, StoredAccount*> by_name;
    for (StoredAccount& account : accounts) {
        by_name[account.id.text] = &account;
    }
    for (const Row& row : events) {
        if (const auto found = by_name.find(row.text(0)); found != by_name.end()) {
            found->second->pending.push_back({{row.text(0)},
                                              row.integer(1),
                                              true,
                                              {row.integer(2), row.integer(3)},
                                              row.integer(4),
                                              row.text(5)});
        }
    }
    return accounts;
}

// A row that is locked belongs to a tick under way elsewhere, so it is skipped rather than waited for. The
// history's last seq counts too, because an operator may have deleted or lowered the row and left the
// history.
constexpr const char* lock_free_accounts = R"(
    WITH silent AS MATERIALIZED (
        SELECT name FROM heel.worlds
        WHERE name <> $3 AND seen_at + lease < now()
          AND name IN (SELECT world FROM heel.accounts WHERE realm = $1 AND name = ANY($2::text[]))
        FOR SHARE SKIP LOCKED)
    SELECT name, world IS NOT NULL,
           greatest(seq, (SELECT max(seq) FROM heel.events WHERE realm = $1 AND account = name AND seq > 0)),
           acknowledged, follower, state
    FROM heel.accounts
    WHERE realm = $1 AND name = ANY($2::text[]) AND (world IS NULL OR world = $3 OR world IN (SELECT name FROM silent))
    FOR NO KEY UPDATE OF accounts SKIP LOCKED)";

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
    connection.send(R"(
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
    const auto rows = connection.send(
        fmt::format("SELECT {} FROM heel.accounts WHERE world = $1", account_columns), {world.name});
    const auto events = connection.send(
        select_pending("SELECT name, acknowledged, seq AS applied FROM heel.accounts WHERE world = $2"),
        {world.realm, world.name});
    return to_accounts(rows.rows(), events.rows());
}

// Only the server knows which accounts it has locked, so the later statements read for all, and the rest is
// left out here.
world::Claimed acquire_accounts(Connection& connection, const WorldIdentity& world,
                                const std::vector<world::Arrival>& logins) {
    const Parameter names = column(logins, [](const world::Arrival& login) { return login.id.text; });
    const Parameter applied = column(
        logins, [](const world::Arrival& login) { return login.applied.value_or(world::limits::number); });
    add_accounts(connection, world.realm, names);
    const auto rows = connection.send(lock_free_accounts, {world.realm, names, world.name});
    const auto events = connection.send(select_pending(R"(
        SELECT name, applied, (SELECT acknowledged FROM heel.accounts WHERE realm = $1 AND name = login.name)
        FROM unnest($2::text[], $3::bigint[]) AS login (name, applied))"),
                                        {world.realm, names, applied});
    const auto outdated = connection.send(R"(
        SELECT name FROM unnest($2::text[], $3::bigint[]) AS login (name, applied)
        WHERE applied < (SELECT through FROM heel.pruned_accounts WHERE realm = $1 AND account = name))",
                                          {world.realm, names, applied});
    const auto waiting = ask_for_waiting_rows(connection, world.realm, names);

    world::Claimed claimed{to_accounts(rows.rows(), events.rows())};
    std::set<std::string_view> locked;
    for (const Row& row : rows.rows()) {
        locked.insert(row.text(0));
    }
    for (const Row& row : outdated.rows()) {
        claimed.outdated.insert({row.text(0)});
    }
    for (const Row& row : waiting.rows()) {
        if (locked.contains(waits_for(row))) {
            claimed.waiting.push_back(to_queue_row(row));
        }
    }
    return claimed;
}

void evict_deleted(Connection& connection, const WorldIdentity& world,
                   const std::set<std::string>& accounts) {
    connection.query(R"(
        INSERT INTO heel.evictions (world, account) SELECT $2, given FROM unnest($3::text[]) AS given
        WHERE (SELECT true FROM heel.accounts WHERE realm = $1 AND name = given) IS NULL
           ON CONFLICT DO NOTHING)",
                     {world.realm, world.name, column(accounts, std::identity())});
}

// A row is found by its key and then by its address, which leaves the planner no slower way.
void write_accounts(Connection& connection, const WorldIdentity& world,
                    const std::vector<StoredAccount>& accounts) {
    if (accounts.empty()) {
        return;
    }
    connection.send(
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
        SELECT heel.require((SELECT count(*) FROM counted) + (SELECT count(*) FROM rewritten) = cardinality($3::text[]),
                            'an online account''s row was changed or deleted from outside'))",
        {world.realm, world.name, names_of(accounts), column(accounts, &StoredAccount::online),
         follower_ids(accounts), column(accounts, &StoredAccount::seq),
         column(accounts, &StoredAccount::acknowledged), states(accounts)});
}

// A name that stays the same is left alone, as changing it touches an index.
void write_display_names(Connection& connection, const std::string& realm,
                         const std::vector<std::pair<world::AccountId, std::string>>& names) {
    if (names.empty()) {
        return;
    }
    connection.send(R"(
        UPDATE heel.accounts SET display_name = given.display_name
        FROM unnest($2::text[], $3::text[]) AS given (name, display_name),
        LATERAL (SELECT ctid AS address FROM heel.accounts
                 WHERE realm = $1 AND name = given.name AND display_name IS DISTINCT FROM given.display_name LIMIT 1) AS old
        WHERE accounts.ctid = address)",
                    {realm, column(names, [](const auto& entry) { return entry.first.text; }),
                     column(names, [](const auto& entry) { return entry.second; })});
}

}  // namespace heel::db
