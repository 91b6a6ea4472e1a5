// heel as a process, on databases that operators restore, fail over and lock.

#include <csignal>

#include "db/records/records.hpp"
#include "support/text.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/one_player.hpp"
#include "tests/harness/proxy.hpp"
#include "tests/harness/servers.hpp"

namespace heel::test {
namespace {

struct Failover : Database, Scratch, OnePlayer {
    std::vector<std::string> impatient(const std::string& database) const {
        return {write("world.yaml", "database_timeout: 500ms"), "--db", database};
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(failover_test, Failover)

BOOST_AUTO_TEST_CASE(a_lagging_replica_is_promoted) {
    Replicated servers;
    Served heel({"--db", servers.url(), "--record", path("ticks.jsonl")});
    get_a_beaver(heel);
    servers.cut_standby_off("SELECT FROM heel.accounts WHERE pet_out = 13322");
    BOOST_REQUIRE_EQUAL(ask(heel, "pick_up"), "give_item");
    servers.fail_over();

    check_recovery(heel);
    const std::string log = heel.stop(SIGTERM).err;
    CHECK_CONTAINS(
        log,
        R"("level":"error","event":"rewound","cause":"the database's clock is at 2, but heel has committed 3")");
    CHECK_CONTAINS(log, R"("event":"save_mismatch","account":"a","kind":"restored")");
    BOOST_CHECK_EQUAL(run_heel({"replay", path("ticks.jsonl")}).status, 0);
}

BOOST_AUTO_TEST_CASE(a_request_reaches_the_world_after_the_old_primary_has_come_back) {
    Replicated servers;
    const Served heel({"--db", servers.url()});
    log_in_to_a_new_run(heel);
    servers.cut_standby_off("SELECT FROM heel.accounts WHERE world = 'main'");
    servers.fail_over();
    BOOST_REQUIRE_EQUAL(ask(heel, "talk"), "refused:no_follower");
    servers.primary.emplace(servers.first.path());
    db::Connection(servers.standby->url()).execute(R"(
        SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE backend_type = 'client backend' AND pid <> pg_backend_pid())");
    BOOST_REQUIRE_EQUAL(heel.post("/v1/requests", R"({"account":"a","type":"grant","pet":"beaver"})").status,
                        202);
    BOOST_CHECK_EQUAL(ask(heel, "talk"), "refused:no_follower received message");
    BOOST_CHECK(db::Connection(servers.primary->url()).query("SELECT FROM heel.queue").empty());
}

BOOST_AUTO_TEST_CASE(a_world_waits_for_its_new_primary_though_the_old_one_answers) {
    Replicated servers;
    const Served heel({"--db", servers.url()});
    log_in_to_a_new_run(heel);
    servers.cut_standby_off("SELECT FROM heel.accounts WHERE world = 'main'");
    servers.fail_over();
    BOOST_REQUIRE_EQUAL(ask(heel, "grant", R"(,"pet":"beaver")"), "received message");
    servers.primary.emplace(servers.first.path());
    servers.standby.reset();
    BOOST_CHECK(eventually([&] {
        return heel.post("/v1/tick", body("talk")).body.find("a former primary") != std::string::npos;
    }));
    BOOST_CHECK_EQUAL(heel.post("/v1/requests", R"({"account":"a","type":"talk"})").status, 503);
    servers.standby.emplace(servers.second.path());
    BOOST_CHECK_EQUAL(ask(heel, "talk"), "say");
}

BOOST_AUTO_TEST_CASE(nothing_is_queued_on_a_server_that_does_not_have_the_worlds_token) {
    const db::PostgresStore store(url, {});
    const std::string other = fresh_database();
    const db::PostgresStore stale(other, {});
    db::Records records(other, {}, &store.lock());
    CHECK_FAILS(records.enqueue({"{}"}, ""), "is not the one on which it holds the world");
    CHECK_FAILS(records.submit({.account = {"a"}, .pet = "beaver"}),
                "is not the one on which it holds the world");
    CHECK_FAILS(records.prune({}), "is not the one on which it holds the world");
}

BOOST_AUTO_TEST_CASE(serve_waits_for_a_standby_to_be_promoted) {
    Replicated servers;
    servers.primary.reset();
    BOOST_CHECK(!db::accepts_connections(servers.url()));
    Running heel({heel_program(), "serve", "--db", servers.url(), "--no-auth", "--listen", "127.0.0.1:0"});
    servers.fail_over();
    CHECK_CONTAINS(heel.first_line(), "listening on");
    BOOST_CHECK(db::accepts_connections(url + " dbname=misspelt"));
}

BOOST_AUTO_TEST_CASE(a_dump_is_restored_while_heel_runs_or_while_it_is_stopped) {
    for (const bool is_stopped : {false, true}) {
        const std::string database = fresh_database();
        OnePlayer game;
        std::optional<Served> heel(std::vector<std::string>{"--db", database});
        game.get_a_beaver(*heel);
        run_to_success({postgres_program("pg_dump"), "--schema=heel*", "--format=custom", "--file",
                        path("heel.dump"), database});
        BOOST_REQUIRE_EQUAL(game.ask(*heel, "pick_up"), "give_item");
        if (is_stopped) {
            heel->stop(SIGTERM);
        }
        run_to_success({postgres_program("pg_restore"), "--clean", "--if-exists", "--single-transaction",
                        "--dbname", database, path("heel.dump")});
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
                            operators.query("SELECT pg_backend_pid()").at(0).text(0)));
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

BOOST_AUTO_TEST_CASE(a_large_statement_gets_longer_only_while_the_server_is_seen_at_work) {
    using namespace std::chrono_literals;
    Proxy proxy(url);
    db::Connection connection(proxy.url(), 100ms);
    // A million bytes earn four seconds.
    BOOST_CHECK_NO_THROW(connection.query("SELECT length($1), pg_sleep(0.5)", {std::string(1'000'000, 'x')}));
    CHECK_FAILS(db::Connection(url, 100ms).query("SELECT pg_sleep(5)"),
                "no answer within 100 ms: the server is still at work");
    // This is more than the suite's time limit.
    connection.set_timeout(100ms, 1h);
    proxy.set_silent(true);
    CHECK_FAILS(connection.query("SELECT 1"),
                "no answer within 100 ms: the server, a pooler or the link is silent");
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
    run_to_success({heel_program(), "db", "migrate", "--data-dir", path()});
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
