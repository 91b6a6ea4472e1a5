// heel as a process, on databases that operators restore, fail over, lock and pool.

#include <csignal>
#include <ranges>

#include "db/private_cluster.hpp"
#include "db/server_programs.hpp"
#include "support/text.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/proxy.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

void run(const std::vector<std::string>& command) {
    const Finished done = Running(command).finish();
    BOOST_REQUIRE_MESSAGE(done.status == 0, done.err);
}

std::string program(std::string_view name) {
    return db::find_server(std::nullopt) / name;
}

/// The game's side, for one player whose save is written after every tick.
struct OnePlayer {
    std::string body(std::string_view type, std::string_view fields = "") const {
        return fmt::format(
            R"({{"run":"run-{}","tick":{},"after":{},"players":[{{"account":"a","x":1,"y":1,"plane":0,"free_slots":5}}],
            "requests":[{{"id":{},"account":"a","type":"{}"{}}}]}})",
            runs, ticks + 1, ticks > 0 ? std::to_string(ticks) : "null", ticks, type, fields);
    }

    /// Returns the types of the events, or the code of the error.
    std::string ask(const Served& heel, std::string_view type, std::string_view fields = "") {
        const HttpReply answer = heel.insist(body(type, fields));
        const Reply reply{answer.json()};
        if (answer.status != 200) {
            return fmt::format("{} {}", answer.status, reply.body.at("code").as_string().c_str());
        }
        ++ticks;
        for (const json::value& event : reply.events().as_array()) {
            applied = event.at("seq").as_int64();
            held = event.at("type") == "give_item" ? "13322" : event.at("type") == "take_item" ? "" : held;
        }
        snapshot = reply.body.as_object().contains("snapshots") ? reply.snapshot("a") : snapshot;
        return reply.summary();
    }

    std::string log_in_to_a_new_run(const Served& heel) {
        ++runs;
        ticks = 0;
        return ask(heel, "login",
                   fmt::format(R"(,"applied":{},"snapshot":{},"held":[{}])", applied, snapshot, held));
    }

    void get_a_beaver(const Served& heel) {
        log_in_to_a_new_run(heel);
        BOOST_REQUIRE_EQUAL(ask(heel, "grant", R"(,"pet":"beaver")"), "received message");
    }

    /// The database has gone back to before the Beaver was picked up.
    void check_recovery(const Served& heel) {
        BOOST_CHECK_EQUAL(ask(heel, "pick_up"), "409 rewound");
        BOOST_CHECK_EQUAL(heel.metric("heel_rewound"), 1);
        BOOST_CHECK_EQUAL(log_in_to_a_new_run(heel), "restored logged_in");
        CHECK_HAS(heel.get("/v1/accounts/a").json(), R"({"pet_out":null,"pets":[{"state":"held"}],"seq":6})");
        CHECK_CONTAINS(heel.get("/v1/accounts/a/events").body, R"("type":"restored")");
        BOOST_CHECK_EQUAL(heel.metric("heel_rewinds_total"), 1);
        BOOST_CHECK_EQUAL(heel.metric(R"(heel_save_mismatches_total{kind="restored"})"), 1);
    }

    int runs = 0;
    int ticks = 0;
    std::int64_t applied = 0;
    std::string snapshot = "null";
    std::string held;
};

struct Failover : Database, Scratch, OnePlayer {
    std::vector<std::string> impatient(const std::string& database) const {
        return {write("world.yaml", "database_timeout: 500ms"), "--db", database};
    }
};

/// PgBouncer refuses to run as root, so its folder has to be open to another user.
struct Pooler : Scratch {
    Pooler(const std::string& database, std::string_view mode)
        : proxy(database), url(fmt::format("host={} port=6432 user=heel dbname=pooled", path())) {
        std::filesystem::permissions(path(), std::filesystem::perms::all);
        const std::string target = proxy.url();
        const std::vector<std::string> settings = split(target, ' ');
        const auto setting = [&](std::string_view name) {
            return *std::ranges::find_if(settings | std::views::reverse,
                                         [&](const std::string& each) { return each.starts_with(name); });
        };
        const std::string file = write(
            "pgbouncer.ini",
            fmt::format(
                "[databases]\npooled = host=127.0.0.1 user=heel {} {}\n[pgbouncer]\nunix_socket_dir = {}\n"
                "auth_type = any\npool_mode = {}\nadmin_users = heel\n{}",
                setting("port="), setting("dbname="), path(), mode,
                ::geteuid() == 0 ? "user = nobody\n" : ""));
        std::filesystem::permissions(file, std::filesystem::perms::others_read,
                                     std::filesystem::perm_options::add);
        process.emplace(std::vector<std::string>{"/usr/sbin/pgbouncer", file});
        BOOST_REQUIRE(eventually([&] { return db::accepts_connections(url); }));
    }

    Proxy proxy;
    std::string url;
    std::optional<Running> process;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(failover_test, Failover)

BOOST_AUTO_TEST_CASE(a_lagging_replica_is_promoted) {
    const Scratch first;
    const Scratch second;
    std::optional<db::PrivateCluster> primary(first.path());
    Served heel({"--db",
                 fmt::format("host={},{} user=heel dbname=postgres target_session_attrs=read-write",
                             first.path("postgres"), second.path("postgres")),
                 "--record", path("ticks.jsonl")});
    std::filesystem::permissions(first.path(), std::filesystem::perms::others_exec,
                                 std::filesystem::perm_options::add);
    run({program("pg_basebackup"), "-h", first.path("postgres"), "-U", "heel", "-R", "-c", "fast", "-N", "-D",
         second.path("postgres/data")});
    const db::PrivateCluster standby(second.path());
    db::Connection replica(standby.url());
    get_a_beaver(heel);
    BOOST_REQUIRE(eventually(
        [&] { return !replica.query("SELECT FROM heel.accounts WHERE pet_out = 13322").empty(); }));

    replica.execute("ALTER SYSTEM SET primary_conninfo = ''");
    replica.execute("SELECT pg_reload_conf()");
    BOOST_REQUIRE(eventually([&] { return replica.query("SELECT FROM pg_stat_wal_receiver").empty(); }));
    BOOST_REQUIRE_EQUAL(ask(heel, "pick_up"), "give_item");
    primary.reset();
    replica.execute("SELECT pg_promote()");

    check_recovery(heel);
    const std::string log = heel.stop(SIGTERM).err;
    CHECK_CONTAINS(
        log,
        R"("level":"error","event":"rewound","cause":"the database's clock is at 2, but heel has committed 3")");
    CHECK_CONTAINS(log, R"("event":"save_mismatch","account":"a","kind":"restored")");
    BOOST_CHECK_EQUAL(run_heel({"replay", path("ticks.jsonl")}).status, 0);
}

BOOST_AUTO_TEST_CASE(a_dump_is_restored_while_heel_runs_or_while_it_is_stopped) {
    for (const bool is_stopped : {false, true}) {
        const std::string database = fresh_database();
        OnePlayer game;
        std::optional<Served> heel(std::vector<std::string>{"--db", database});
        game.get_a_beaver(*heel);
        run({program("pg_dump"), "--schema=heel*", "--format=custom", "--file", path("heel.dump"), database});
        BOOST_REQUIRE_EQUAL(game.ask(*heel, "pick_up"), "give_item");
        if (is_stopped) {
            heel->stop(SIGTERM);
        }
        run({program("pg_restore"), "--clean", "--if-exists", "--single-transaction", "--dbname", database,
             path("heel.dump")});
        if (is_stopped) {
            heel.emplace(std::vector<std::string>{"--db", database});
        }
        game.check_recovery(*heel);
    }
}

BOOST_AUTO_TEST_CASE(the_schema_is_dropped_under_a_running_world) {
    const Served heel({"--db", url});
    get_a_beaver(heel);
    ask(heel, "pick_up");
    sql.execute("DROP SCHEMA heel CASCADE");
    BOOST_REQUIRE(eventually([&] { return heel.post("/v1/tick", body("pick_up")).status == 409; }));
    check_recovery(heel);
}

BOOST_AUTO_TEST_CASE(under_the_clock_a_rewind_is_told_and_a_silent_games_accounts_come_free) {
    const Served heel({write("world.yaml", "lease: 1s"), "--db", url, "--clock", "20ms"});
    heel.post("/v1/requests", R"({"account":"a","type":"login"})");
    BOOST_REQUIRE(eventually([&] { return heel.get("/v1/world").json().at("online") == 1; }));
    StoredGame other(url, "other");
    BOOST_CHECK(eventually([&] { return other.game.ask("a", "login").summary().empty(); }));

    const std::int64_t last = heel.get("/v1/ticks").json().at("next").as_int64();
    BOOST_CHECK(eventually([&] {
        return heel.get("/v1/ticks").status == 200 &&
               value("SELECT now() - seen_at < lease FROM heel.worlds WHERE name = 'main'") == "t";
    }));
    sql.execute("UPDATE heel.worlds SET clock = 1, tick = 1 WHERE name = 'main'");
    BOOST_REQUIRE(eventually([&] { return heel.get("/v1/ticks").status == 409; }));
    CHECK_HAS(heel.post("/v1/players", "[]").json(), R"({"code":"rewound"})");
    BOOST_CHECK_EQUAL(heel.post("/v1/players", R"({"run":"next"})").status, 202);
    BOOST_REQUIRE(eventually([&] { return heel.get("/v1/ticks").status == 200; }));
    BOOST_CHECK_GT(heel.get("/v1/ticks").json().at("next").as_int64(), last);
}

BOOST_AUTO_TEST_CASE(under_the_clock_a_tick_that_the_game_has_had_and_heel_has_not_is_a_rewind) {
    const Served heel({"--db", url, "--clock", "20ms"});
    heel.post("/v1/players", R"({"run":"old"})");
    CHECK_HAS(heel.get("/v1/ticks?after=100000").json(), R"({"code":"rewound"})");
    CHECK_HAS(heel.post("/v1/players", R"({"run":"old"})").json(), R"({"code":"rewound"})");
    heel.post("/v1/players", R"({"run":"new"})");
    const json::value page = heel.get("/v1/ticks?after=100000").json();
    BOOST_CHECK_EQUAL(page.at("ticks").at(0).at("tick"), 100001);
    BOOST_CHECK_EQUAL(heel.metric("heel_rewinds_total"), 1);
}

BOOST_AUTO_TEST_CASE(a_lock_is_named_with_its_holder_and_no_backend_is_left_waiting) {
    const Served heel(impatient(url));
    get_a_beaver(heel);
    for (const auto& [statement, lock] :
         std::map<std::string, std::string>{{"UPDATE heel.accounts SET seq = seq", "a row of heel.accounts"},
                                            {"LOCK heel.queue", "heel.queue"}}) {
        db::Connection operators(url + " application_name=psql");
        operators.execute("BEGIN; " + statement);
        for (int attempt = 0; attempt < 4; ++attempt) {
            const HttpReply reply = heel.post("/v1/tick", body("talk"));
            BOOST_CHECK_EQUAL(reply.status, 503);
            CHECK_CONTAINS(
                reply.json().at("text").as_string(),
                fmt::format(R"(a lock on {}, held by process {} (role "heel", application "psql"))", lock,
                            operators.backend()));
        }
        BOOST_CHECK(eventually([&] { return lock_waiters() <= 1; }));
        operators.execute("ROLLBACK");
        BOOST_CHECK_EQUAL(ask(heel, "talk"), "say");
    }
}

BOOST_AUTO_TEST_CASE(a_missing_synchronous_standby_is_named_and_nothing_is_acknowledged_without_it) {
    const db::PrivateCluster cluster(path());
    const Served heel(impatient(fmt::format("host={} user=heel dbname=postgres", path("postgres"))));
    get_a_beaver(heel);
    db::Connection admin(cluster.url());
    const auto require_standby = [&](std::string_view name) {
        admin.execute(fmt::format("ALTER SYSTEM SET synchronous_standby_names = '{}'", name));
        admin.execute("SELECT pg_reload_conf()");
    };
    require_standby("gone");
    BOOST_REQUIRE(
        eventually([&] { return heel.post("/v1/tick", body("talk")).status == 503 || ++ticks < 0; }));
    for (int attempt = 0; attempt < 2; ++attempt) {
        CHECK_CONTAINS(heel.post("/v1/tick", body("talk")).body,
                       "no answer within 500 ms: the commit is waiting for a synchronous standby");
    }
    require_standby("");
    BOOST_CHECK_EQUAL(ask(heel, "talk"), "say");
}

BOOST_AUTO_TEST_CASE(a_large_transaction_gets_longer_only_while_the_server_is_seen_at_work) {
    using namespace std::chrono_literals;
    Proxy proxy(url);
    db::Connection connection(proxy.url(), 100ms);
    // This much earns more than the suite's time limit.
    const std::string large(std::size_t{100} << 20, 'x');
    connection.begin();
    connection.set_timeout(10s);
    connection.query("SELECT length($1)", {large});
    connection.set_timeout(100ms);
    BOOST_CHECK_NO_THROW(connection.query("SELECT pg_sleep(0.5)"));
    proxy.set_silent(true);
    CHECK_FAILS(connection.commit(), "no answer within 100 ms");
}

BOOST_AUTO_TEST_CASE(behind_a_session_pooler_heel_spares_the_client_that_has_its_old_backend) {
    const Pooler pooler(url, "session");
    db::PostgresStore store(pooler.url, {});
    Game game("", &store);
    game.join("a", {"beaver"});
    const std::string old_backend = value("SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory'");
    // A statement that fails outside a transaction makes heel drop its connection, which the pooler can then
    // reuse.
    BOOST_CHECK_THROW(store.note_rewind({.rewound_runs = {std::string(1, '\0')}}), DamagedStore);
    BOOST_REQUIRE(eventually(
        [&] { return value("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == "0"; }));
    db::Connection other(pooler.url);
    BOOST_CHECK_THROW(game.ask("a", "pick_up"), world::StoreUnavailable);
    BOOST_CHECK_EQUAL(game.resend().summary(), "give_item");
    BOOST_CHECK_EQUAL(other.query("SELECT pg_backend_pid()").at(0).text(0), old_backend);
}

BOOST_AUTO_TEST_CASE(behind_a_transaction_pooler_the_error_names_it) {
    const Pooler pooler(url, "transaction");
    CHECK_FAILS((db::PostgresStore(pooler.url, {}), db::PostgresStore(pooler.url, {})),
                "pooler in transaction mode");
}

BOOST_AUTO_TEST_CASE(serve_waits_for_a_database_that_is_still_starting) {
    const std::string late = fmt::format("host={} user=heel dbname=postgres", path("postgres"));
    const Finished gave_up =
        run_heel({"serve", "--db", late, "--db-wait", "300ms", "--no-auth", "--listen", "127.0.0.1:0"});
    BOOST_CHECK_EQUAL(gave_up.status, 2);
    CHECK_CONTAINS(gave_up.err, R"("event":"waiting_for_database")");

    Running heel({heel_program(), "serve", "--db", late, "--no-auth", "--listen", "127.0.0.1:0"});
    const db::PrivateCluster cluster(path());
    CHECK_CONTAINS(heel.first_line(), "listening on");
}

BOOST_AUTO_TEST_CASE(a_private_database_is_started_only_by_its_own_major_version) {
    run({heel_program(), "db", "migrate", "--data-dir", path()});
    write("postgres/data/PG_VERSION", "99\n");
    CHECK_CONTAINS(run_heel({"db", "migrate", "--data-dir", path()}).err,
                   "it was made by PostgreSQL 99, and");

    const Scratch on_path;
    for (const std::string name : {"initdb", "postgres"}) {
        std::filesystem::permissions(on_path.write(name, "#!/bin/sh\necho 'postgres (PostgreSQL) 99.1'\n"),
                                     std::filesystem::perms::all);
    }
    std::filesystem::permissions(on_path.path(), std::filesystem::perms::all);
    CHECK_CONTAINS(
        Running({"env", "PATH=" + on_path.path(), heel_program(), "db", "migrate", "--data-dir", path()})
            .finish()
            .err,
        "its log ends: ");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace heel::test
