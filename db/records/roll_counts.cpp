#include "db/records/roll_counts.hpp"

#include "support/error.hpp"

namespace heel::db {

rates::Tally read_roll_counts(Connection& connection, const std::optional<std::string>& world) {
    if (connection.query("SELECT to_regclass('heel.roll_counts')")[0].is_null(0)) {
        fail("the database has no roll counts: no world of this heel has run on it");
    }
    rates::Tally tally;
    // An audit does not migrate, and to_jsonb lets it read a table that lacks the deviations.
    for (const Row& row : connection.query(R"(
            SELECT source, one_in, sum(rolls), sum(drops),
                    coalesce(sum((to_jsonb(counts) ->> 'deviation')::float8), 0),
                    coalesce(sum((to_jsonb(counts) ->> 'squared_deviation')::float8), 0)
             FROM heel.roll_counts AS counts
            WHERE $1 IN ('', world) GROUP BY source, one_in)",
                                           {world.value_or("")})) {
        tally[row.text(0)][row.integer(1)] = {row.integer(2), row.integer(3), row.number(4), row.number(5)};
    }
    return tally;
}

}  // namespace heel::db
