#include "db/roll_counts.hpp"

#include "support/error.hpp"

namespace heel::db {

void add_roll_counts(Connection& connection, const std::string& world, const rates::Tally& tally) {
    struct Count {
        std::string source;
        std::int64_t one_in, rolls, drops;
        std::string deviation, squared_deviation;
    };
    std::vector<Count> counts;
    for (const auto& [source, by_rate] : tally) {
        for (const auto& [one_in, count] : by_rate) {
            counts.push_back({source, one_in, count.rolls, count.drops, fmt::format("{}", count.deviation),
                              fmt::format("{}", count.squared_deviation)});
        }
    }
    if (!counts.empty()) {
        connection.send(R"(
            INSERT INTO heel.roll_counts AS sum (world, source, one_in, rolls, drops, deviation, squared_deviation)
            SELECT $1, * FROM unnest($2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::float8[], $7::float8[])
            ON CONFLICT (world, source, one_in)
            DO UPDATE SET rolls = sum.rolls + excluded.rolls, drops = sum.drops + excluded.drops,
                          deviation = sum.deviation + excluded.deviation,
                          squared_deviation = sum.squared_deviation + excluded.squared_deviation)",
                        {world, column(counts, &Count::source), column(counts, &Count::one_in),
                         column(counts, &Count::rolls), column(counts, &Count::drops),
                         column(counts, &Count::deviation), column(counts, &Count::squared_deviation)});
    }
}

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
