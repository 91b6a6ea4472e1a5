#include "db/records/history.hpp"

#include "db/records/erasure.hpp"
#include "support/sha256.hpp"

namespace heel::db {
namespace {

/// A filtered page looks at no more events than this, so that it takes a bounded time.
constexpr std::int64_t events_a_page = 20'000;

/// Destroying a Mini gives both `take_item` and `lost`, and is one loss.
constexpr std::string_view kind_of_event = R"(
    CASE WHEN cause = 'destroy' THEN CASE WHEN body ->> 'type' = 'take_item' THEN 'loss' END
         WHEN body ->> 'type' IN ('received', 'reclaimed', 'adopted') THEN 'gain'
         WHEN body ->> 'type' IN ('lost', 'no_room', 'revoked', 'removed') THEN 'loss'
         WHEN body ->> 'type' = 'staff_action' THEN 'staff' END)";

HistoryEntry to_history_entry(const Row& row) {
    return {row.integer(0),
            parse_json(row.text(1)),
            parse_json(row.optional_text(2).value_or("null")),
            row.text(4),
            row.text(5),
            row.text(6),
            row.optional_text(7),
            row.optional_text(8),
            row.optional_text(3)};
}

}  // namespace

std::string utc_text(std::string_view timestamp) {
    return fmt::format(R"(to_char({} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'))", timestamp);
}

std::string event_details() {
    return utc_text("at") + R"(, world, cause,
        CASE WHEN NOT durable THEN NULL WHEN bounced THEN 'bounced'
             WHEN seq <= (SELECT acknowledged FROM heel.accounts WHERE realm = events.realm AND name = account) THEN 'saved'
             ELSE 'pending' END, queued_by )";
}

HistoryPage read_history(Connection& connection, const WorldIdentity& world, const Range& range,
                         const std::vector<std::string>& kinds) {
    const bool is_of_world = range.account.text.empty();
    const std::string_view cursor = is_of_world ? "id" : "seq";
    const std::string window = fmt::format(R"(
        (SELECT * FROM heel.events WHERE realm = $1 AND {0} AND {1} < $3 AND {1} > $4 ORDER BY {1} DESC LIMIT $5) AS events)",
                                           is_of_world ? "world = $2" : "account = $2 AND seq > 0", cursor);
    std::vector<Parameter> parameters{world.realm, is_of_world ? world.name : range.account.text,
                                      range.before, range.after, events_a_page};
    const Row looked_at =
        connection
            .query(fmt::format("SELECT count(*), min({0}), max({0}) FROM {1}", cursor, window), parameters)
            .at(0);
    HistoryPage page{.newest = looked_at.optional_integer(2).value_or(range.after)};

    // An event that comes between the two statements is left for the next call.
    parameters[2] = page.newest + 1;
    parameters.insert(parameters.end(), {column(kinds, std::identity()), range.most + 1});
    const std::vector<Row> rows =
        connection.query(fmt::format(R"(
        SELECT {0}, body,
               (SELECT body FROM heel.events AS earlier
                WHERE realm = events.realm AND account = events.account AND seq = events.seq - 1 AND seq > 0
                  AND NOT is_erased AND clock = events.clock AND body ->> 'request' = events.body ->> 'request'),
               (SELECT display_name FROM heel.accounts WHERE realm = events.realm AND name = account), {1}
        FROM {2} WHERE {4} AND (cardinality($6::text[]) = 0 OR {3} = ANY($6::text[]))
        ORDER BY {0} DESC LIMIT $7)",
                                     cursor, event_details(), window, kind_of_event, is_shown),
                         parameters);
    std::ranges::transform(rows, std::back_inserter(page.entries), to_history_entry);
    if (std::ssize(rows) > range.most) {
        page.entries.pop_back();
        page.older = page.entries.back().cursor;
    } else if (looked_at.integer(0) == events_a_page) {
        page.older = looked_at.integer(1);
    }
    return page;
}

// The `take_item` of a destroy names no pet, so it is matched by the items that the other events name.
std::optional<PastLoss> last_loss(Connection& connection, const std::string& realm,
                                  const world::AccountId& account, const world::PetKind& pet) {
    const std::vector<Row> rows =
        connection.query(R"(
        WITH own AS (SELECT seq, at, cause, body ->> 'type' AS type, body ->> 'pet' AS pet, body ->> 'item' AS item,
                            body ->> 'reclaimable' = 'true' AS was_kept
                     FROM heel.events WHERE realm = $1 AND account = $2 AND seq > 0 AND )" +
                             is_shown + R"()
        SELECT type IN ('lost', 'no_room', 'revoked', 'take_item') AND was_kept IS NOT TRUE,
               seq || ' ' || date_part('epoch', at), item
        FROM own
        WHERE pet = $3 AND type IN ('received', 'reclaimed', 'adopted', 'removed', 'lost', 'no_room', 'revoked')
           OR type = 'take_item' AND cause = 'destroy' AND (item = $4 OR item IN (SELECT item FROM own WHERE pet = $3))
        ORDER BY seq DESC LIMIT 1)",
                         {realm, account.text, pet.pet, json_text(to_json(pet.item))});
    if (rows.empty() || !rows[0].boolean(0)) {
        return std::nullopt;
    }
    return PastLoss{fingerprint(rows[0].text(1)), rows[0].optional_integer<ItemId>(2)};
}

}  // namespace heel::db
