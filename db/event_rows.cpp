#include "db/event_rows.hpp"

namespace heel::db {

using world::Event;

void write_events(Connection& connection, const WorldIdentity& world, const world::Commit& commit) {
    if (const std::vector<Event>& events = commit.events; !events.empty()) {
        connection.send(
            R"(
            WITH written AS (
                INSERT INTO heel.events
                    (realm, world, clock, account, seq, durable, rests_on, cost_slots, cost_coins, cause, body, queued_by)
                SELECT $1, $2, $3, * FROM unnest(
                    $4::text[], $5::bigint[], $6::boolean[], $7::bigint[], $8::bigint[], $9::bigint[], $10::text[], $11::json[], array_replace($13::text[], '', NULL))
                RETURNING id)
            SELECT pg_notify('heel_events', json_build_object('world', $2::text, 'tick', $12::bigint, 'cursor', max(id))::text)
            FROM written)",
            {world.realm, world.name, commit.progress.clock,
             column(events, [](const Event& event) { return event.account.text; }),
             column(events, &Event::seq), column(events, &Event::durable), column(events, &Event::rests_on),
             column(events, [](const Event& event) { return event.cost.slots; }),
             column(events, [](const Event& event) { return event.cost.coins; }),
             column(events, &Event::cause), column(events, &Event::json), commit.progress.tick.value(),
             column(events, &Event::queued_by)});
    }
    if (!commit.bounced.empty()) {
        connection.send(
            R"(
            UPDATE heel.events SET bounced = true WHERE ctid = ANY(ARRAY(
                SELECT rest.ctid FROM unnest($2::text[], $3::bigint[]) AS head (name, number),
                LATERAL (SELECT rests_on AS charge FROM heel.events
                         WHERE realm = $1 AND account = name AND seq = number AND seq > 0 LIMIT 1) AS its,
                LATERAL (SELECT ctid FROM heel.events
                         WHERE realm = $1 AND account = name AND seq >= number AND rests_on = charge
                           AND durable AND NOT bounced OFFSET 0) AS rest)))",
            {world.realm, column(commit.bounced, [](const auto& event) { return event.first.text; }),
             column(commit.bounced, [](const auto& event) { return event.second; })});
    }
}

}  // namespace heel::db
