#include "tests/simulation/backup.hpp"

#include <array>
#include <ranges>

namespace heel::simulation {
namespace {

/// Each comes after those that it refers to.
constexpr std::array tables{"worlds",     "accounts",      "evictions",      "runs",
                            "objects",    "timers",        "roll_counts",    "queue",
                            "queued_ids", "staff_actions", "pruned_accounts"};

}  // namespace

void Backup::take() {
    std::string script = fmt::format(R"(
        DROP SCHEMA IF EXISTS {0} CASCADE; CREATE SCHEMA {0};
        CREATE TABLE {0}.moment AS SELECT now() AS taken, coalesce(max((SELECT max(id) FROM heel.events WHERE world = name)), 0) AS last_event FROM heel.worlds;
        CREATE TABLE {0}.bounced AS SELECT account, seq FROM heel.events WHERE bounced;)",
                                     name_);
    for (const char* table : tables) {
        script += fmt::format("CREATE TABLE {0}.{1} AS TABLE heel.{1};", name_, table);
    }
    sql_.execute(script);
}

void Backup::restore() {
    std::string script = fmt::format(R"(
        DELETE FROM heel.events WHERE world = ANY(ARRAY(SELECT name FROM heel.worlds)) AND id > (SELECT last_event FROM {0}.moment);
        DELETE FROM heel.requests WHERE world = ANY(ARRAY(SELECT name FROM heel.worlds)) AND at > (SELECT taken FROM {0}.moment);
        DELETE FROM heel.request_batches WHERE world = ANY(ARRAY(SELECT name FROM heel.worlds)) AND at > (SELECT taken FROM {0}.moment);
        UPDATE heel.events SET bounced = false WHERE bounced AND NOT EXISTS (SELECT FROM {0}.bounced AS was WHERE was.account = events.account AND was.seq = events.seq);)",
                                     name_);
    for (const char* table : tables | std::views::reverse) {
        script += fmt::format("DELETE FROM heel.{};", table);
    }
    for (const char* table : tables) {
        const std::string columns = sql_.query(R"(
            SELECT string_agg(attname, ', ') FROM pg_attribute
            WHERE attrelid = ('heel.' || $1)::regclass AND attnum > 0 AND attgenerated = '')",
                                               {table})
                                        .at(0)
                                        .text(0);
        script += fmt::format("INSERT INTO heel.{1} ({2}) OVERRIDING SYSTEM VALUE SELECT {2} FROM {0}.{1};",
                              name_, table, columns);
    }
    sql_.execute(script + "UPDATE heel.worlds SET holder = ''");
}

}  // namespace heel::simulation
