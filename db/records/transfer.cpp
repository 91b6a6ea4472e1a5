#include "db/records/transfer.hpp"

#include "db/account_rows.hpp"
#include "db/columns.hpp"
#include "rates/table/era.hpp"
#include "support/phrases.hpp"

namespace heel::db {

using world::StoredAccount;

void check_realm(Connection& connection, const WorldIdentity& world) {
    const std::vector<Row> clashes = connection.query(R"(
        SELECT name, realm, rules FROM heel.worlds WHERE (name = $1 AND realm <> $2) OR (realm = $2 AND rules <> $3))",
                                                      {world.name, world.realm, world.rules});
    if (!clashes.empty()) {
        fail(
            "the database has the world {} in realm {} with rules {}; a world cannot change its realm, nor a "
            "realm its rules, so give it a new \"world\" and \"realm\", or another database",
            quote(clashes[0].text(0)), quote(clashes[0].text(1)), quote(clashes[0].text(2)));
    }
}

// The database may have no tables yet, or those of release 1.x, which lack the column.
std::string read_era(Connection& connection, const std::string& world) {
    if (connection.query("SELECT to_regclass('heel.worlds')").at(0).is_null(0)) {
        return "";
    }
    const std::vector<Row> rows =
        connection.query("SELECT coalesce(to_jsonb(worlds) ->> 'era', $2) FROM heel.worlds WHERE name = $1",
                         {world, std::string(rates::Era::inherited_classic)});
    return rows.empty() ? "" : rows[0].text(0);
}

void for_each_account(Connection& connection, const std::string& realm,
                      const std::function<void(const StoredAccount&)>& visit) {
    connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    for (std::string last;;) {
        const std::vector<Row> rows =
            connection.query(fmt::format("SELECT {} FROM heel.accounts WHERE realm = $1 AND name > $2 AND "
                                         "state IS NOT NULL ORDER BY name LIMIT 10000",
                                         account_columns),
                             {realm, last});
        if (rows.empty()) {
            break;
        }
        std::ranges::for_each(rows, visit, to_account);
        last = rows.back().text(0);
    }
    connection.commit();
}

std::int64_t count_queued(Connection& connection, const std::string& realm) {
    return connection.query("SELECT count(*) FROM heel.queue WHERE realm = $1", {realm}).at(0).integer(0);
}

std::vector<StoredAccount> lock_accounts(Connection& connection, const std::string& realm,
                                         const std::vector<StoredAccount>& wanted) {
    const Parameter names = names_of(wanted);
    connection.query("SELECT heel.add_accounts($1, $2)", {realm, names});
    const std::vector<Row> rows =
        connection.query(fmt::format("SELECT {} FROM heel.accounts WHERE realm = $1 AND name = "
                                     "ANY($2::text[]) ORDER BY name FOR NO KEY UPDATE",
                                     account_columns),
                         {realm, names});
    std::vector<StoredAccount> accounts(rows.size());
    std::ranges::transform(rows, accounts.begin(), to_account);
    return accounts;
}

void fill_accounts(Connection& connection, const std::string& realm,
                   const std::vector<StoredAccount>& accounts) {
    connection.query(
        R"(
        WITH given AS (SELECT * FROM unnest($2::text[], $3::bigint[], $4::jsonb[]) AS row (name, seq, state)),
        not_imported AS (
            INSERT INTO heel.pruned_accounts (realm, account, through) SELECT $1, name, seq FROM given WHERE seq > 0
            ON CONFLICT (account, realm) DO UPDATE SET through = excluded.through)
        UPDATE heel.accounts SET seq = given.seq, acknowledged = given.seq, state = given.state FROM given
        WHERE realm = $1 AND accounts.name = given.name)",
        {realm, names_of(accounts), column(accounts, &StoredAccount::seq), states(accounts)});
}

}  // namespace heel::db
