#include "db/object_rows.hpp"

#include "db/columns.hpp"

namespace heel::db {

using world::StoredObject;
using world::Timer;

std::vector<StoredObject> read_objects(Connection& connection, const std::string& world) {
    const std::vector<Row> rows =
        connection.query("SELECT id, follower, state FROM heel.objects WHERE world = $1", {world});
    std::vector<StoredObject> objects(rows.size());
    std::ranges::transform(rows, objects.begin(), [](const Row& row) {
        return StoredObject{
            {row.text(0)}, row.optional_integer<world::FollowerId>(1), stored_document(row.text(2))};
    });
    return objects;
}

void write_objects(Connection& connection, const std::string& world,
                   const std::vector<StoredObject>& objects) {
    if (objects.empty()) {
        return;
    }
    connection.send(R"(
        WITH changed AS (SELECT * FROM unnest($2::text[], $3::bigint[], $4::jsonb[]) AS c (id, follower, state)),
        gone AS (DELETE FROM heel.objects WHERE world = $1 AND id = ANY(ARRAY(SELECT id FROM changed WHERE state = 'null')))
        INSERT INTO heel.objects (world, id, follower, state)
        SELECT $1, id, nullif(follower, 0), state FROM changed WHERE state <> 'null'
        ON CONFLICT (world, id) DO UPDATE SET follower = excluded.follower, state = excluded.state)",
                    {world, column(objects, [](const StoredObject& object) { return object.id.text; }),
                     follower_ids(objects), states(objects)});
}

std::vector<Timer> read_timers(Connection& connection, const std::string& world) {
    const std::vector<Row> rows =
        connection.query("SELECT id, due, run, request, state FROM heel.timers WHERE world = $1", {world});
    std::vector<Timer> timers(rows.size());
    std::ranges::transform(rows, timers.begin(), [](const Row& row) {
        return Timer{row.integer(0), row.integer(1), row.text(2), row.text(3), stored_document(row.text(4))};
    });
    return timers;
}

void write_timers(Connection& connection, const std::string& world, const std::vector<Timer>& set,
                  const std::vector<std::int64_t>& done) {
    if (set.empty() && done.empty()) {
        return;
    }
    connection.send(R"(
        WITH done AS (DELETE FROM heel.timers WHERE world = $1 AND id = ANY($2::bigint[]))
        INSERT INTO heel.timers (world, id, due, run, request, state)
        SELECT $1, * FROM unnest($3::bigint[], $4::bigint[], $5::text[], $6::text[], $7::jsonb[]))",
                    {world, column(done, std::identity()), column(set, &Timer::id), column(set, &Timer::due),
                     column(set, &Timer::run), column(set, &Timer::request), states(set)});
}

}  // namespace heel::db
