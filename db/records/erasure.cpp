#include "db/records/erasure.hpp"

#include "service/world/sessions/erasure.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

constexpr std::int64_t events_a_batch = 2'000;

void erase_names(Connection& connection, const std::string& realm, const world::AccountId& account) {
    // A baseline is an earlier copy of the document, as text.
    connection.query(R"(
        UPDATE heel.accounts SET state = jsonb_set(state, '{baseline,document}', to_jsonb(
            jsonb_set((state #>> '{baseline,document}')::jsonb, '{presence,names}', '[]', false)::text))
        WHERE realm = $1 AND name = $2 AND state #>> '{baseline,document}' <> '')",
                     {realm, account.text});
    connection.query(R"(
        UPDATE heel.accounts SET display_name = NULL, state = jsonb_set(state, '{presence,names}', '[]', false)
        WHERE realm = $1 AND name = $2)",
                     {realm, account.text});
}

void erase_from_queue(Connection& connection, const std::string& realm, const world::AccountId& account) {
    connection.query(R"(
        WITH own AS (SELECT number, request ->> 'type' = 'command' AS is_typed FROM heel.queue
                     WHERE realm = $1 AND NOT is_staff AND (waits_for = $2 OR due_in IS NOT NULL AND request ->> 'account' = $2)),
        typed AS (DELETE FROM heel.queue WHERE number IN (SELECT number FROM own WHERE is_typed))
        UPDATE heel.queue SET request = request - 'display_name'
        WHERE number IN (SELECT number FROM own WHERE is_typed IS NOT TRUE) AND request ? 'display_name')",
                     {realm, account.text});
}

/// A world that has stopped keeps its last reply for as long as it stays so.
void erase_from_last_replies(Connection& connection, const std::string& realm,
                             const world::AccountId& account) {
    for (const Row& row : connection.query(R"(
        SELECT name, last_events, last_despawns, last_snapshots, rules FROM heel.worlds
        WHERE realm = $1 AND strpos(last_events || last_despawns || last_snapshots, $2) > 0 ORDER BY name FOR NO KEY UPDATE)",
                                           {realm, json_text(to_json(account.text))})) {
        std::vector<std::string> events = split(row.text(1), '\n');
        std::string despawns = row.text(2);
        std::string snapshots = row.text(3);
        for (std::string& event : events) {
            world::erase_from_event(event, account);
        }
        world::erase_from_followers(despawns, account);
        world::erase_from_snapshots(snapshots, account, {.rules_name = row.text(4), .realm = realm});
        connection.query(
            "UPDATE heel.worlds SET last_events = $2, last_despawns = $3, last_snapshots = $4 WHERE name = "
            "$1",
            {row.text(0), join(events, "\n"), despawns, snapshots});
    }
}

// An event that moves an item or coins has no text, and an older save may still need it, so it is only
// hidden. Returns the last event that is left, or 0.
std::int64_t erase_batch(Connection& connection, const std::string& realm, const std::string& account,
                         std::int64_t through) {
    return connection
        .query(R"(
        WITH batch AS (
            SELECT ctid AS address, seq, durable AND NOT bounced AND body ->> 'type' <> 'received' AS is_needed FROM heel.events
            WHERE realm = $1 AND account = $2 AND seq > 0 AND seq <= $3 ORDER BY seq DESC LIMIT $4),
        hidden AS (UPDATE heel.events SET is_erased = true
                   WHERE ctid = ANY(ARRAY(SELECT address FROM batch WHERE is_needed)) AND NOT is_erased),
        gone AS (DELETE FROM heel.events WHERE ctid = ANY(ARRAY(SELECT address FROM batch WHERE NOT is_needed)))
        SELECT CASE WHEN count(*) = $4 THEN min(seq) - 1 ELSE 0 END FROM batch)",
               {realm, account, through, events_a_batch})
        .at(0)
        .integer(0);
}

}  // namespace

void erase_texts(Connection& connection, const std::string& realm, const world::AccountId& account,
                 std::int64_t row) {
    erase_from_last_replies(connection, realm, account);
    erase_names(connection, realm, account);
    erase_from_queue(connection, realm, account);
    connection.query(R"(
        DELETE FROM heel.events WHERE realm = $1
          AND (account = $2 AND seq = 0 AND account <> '' OR body::text LIKE '%"about":%' AND body ->> 'about' = $2))",
                     {realm, account.text});
    connection.query(R"(
        UPDATE heel.staff_actions
        SET erasing_through = (SELECT max(seq) FROM heel.events WHERE realm = $1 AND account = $2 AND seq > 0)
        WHERE number = $3)",
                     {realm, account.text, row});
}

// The progress is noted by a statement of its own, so that a tick which settles the action hardly waits.
bool erase_next_batch(Connection& connection, const std::string& realm) {
    const std::vector<Row> rows = connection.query(R"(
        SELECT number, account, erasing_through FROM heel.staff_actions WHERE realm = $1 AND erasing_through IS NOT NULL
        ORDER BY erasing_through LIMIT 1)",
                                                   {realm});
    if (rows.empty()) {
        return false;
    }
    const std::int64_t rest = erase_batch(connection, realm, rows[0].text(1), rows[0].integer(2));
    connection.query(
        "UPDATE heel.staff_actions SET erasing_through = nullif($2::bigint, 0) WHERE number = $1 AND "
        "erasing_through > $2",
        {rows[0].integer(0), rest});
    return true;
}

// A realm's staff actions are accepted one at a time, so their numbers rise in commit order.
Erasures read_erasures(Connection& connection, const std::string& realm, std::optional<std::int64_t> after) {
    Erasures erasures{.last_row = after.value_or(0)};
    for (const Row& row : connection.query(R"(
        SELECT number, account, $3 OR at > now() - interval '1 minute' FROM heel.staff_actions
        WHERE number > $2 AND realm = $1 AND action = 'erase' ORDER BY number)",
                                           {realm, erasures.last_row, after.has_value()})) {
        erasures.last_row = row.integer(0);
        if (row.boolean(2)) {
            erasures.accounts.push_back({row.text(1)});
        }
    }
    return erasures;
}

}  // namespace heel::db
