// heel as a process, behind PgBouncer in transaction mode.

#include <csignal>

#include "tests/harness/database.hpp"
#include "tests/harness/one_player.hpp"
#include "tests/harness/servers.hpp"

namespace heel::test {
namespace {

/// Another client of the pooler, which keeps asking what its session is like.
class Neighbour {
public:
    explicit Neighbour(const std::string& url) : connection_(url), first_(look()) {
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested() && noticed_.empty()) {
                try {
                    const std::string now = look();
                    noticed_ = now == first_ ? "" : now;
                } catch (const Error& error) {
                    noticed_ = error.what();
                }
            }
        });
    }

    /// Stops it, and returns what it has noticed.
    std::string finish() {
        thread_ = {};
        return noticed_;
    }

private:
    std::string look() {
        return connection_
            .query(R"(
            SELECT concat((SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings
                           WHERE source = 'session' AND name NOT IN ('application_name', 'client_encoding')),
                          (SELECT ' statements ' || count(*) FROM pg_prepared_statements),
                          (SELECT ' locks ' || count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())),
                   pg_sleep(0.02))")
            .at(0)
            .text(0);
    }

    db::Connection connection_;
    std::string first_;
    std::string noticed_;
    std::jthread thread_;
};

struct Pooled : Database, Scratch, OnePlayer {
    Pooler pooler{url, "transaction"};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pooler_test, Pooled)

BOOST_AUTO_TEST_CASE(a_world_runs_and_outlasts_a_lock_and_a_restore_and_no_other_client_notices) {
    Neighbour neighbour(pooler.url());
    const Served heel({write("world.yaml", "database_timeout: 500ms"), "--db", pooler.url()});
    get_a_beaver(heel);
    BOOST_CHECK_EQUAL(
        heel.post("/v1/admin", R"({"action":"grant","account":"a","pet":"beaver","reason":"a test"})").status,
        202);
    BOOST_CHECK_EQUAL(heel.get("/v1/accounts?search=a").status, 200);

    sql.execute("BEGIN; LOCK heel.events");
    CHECK_CONTAINS(heel.post("/v1/tick", body("talk")).body, "no answer within 500 ms");
    sql.execute("ROLLBACK");
    BOOST_CHECK_EQUAL(ask(heel, "talk"), "say staff_action");

    CHECK_CONTAINS(run_heel({"db", "backup", path("heel.dump"), "--db", pooler.url()}).err,
                   "give the server's own address");
    run_to_success({heel_program(), "db", "backup", path("heel.dump"), "--db", url});
    BOOST_REQUIRE_EQUAL(ask(heel, "pick_up"), "give_item");
    run_to_success({heel_program(), "db", "restore", path("heel.dump"), "--db", pooler.url()});
    BOOST_CHECK_EQUAL(ask(heel, "talk"), "409 rewound");
    BOOST_CHECK_EQUAL(neighbour.finish(), "");
}

BOOST_AUTO_TEST_CASE(a_second_process_is_refused_until_the_first_is_paused_and_then_fences_it) {
    Neighbour neighbour(pooler.url());
    const std::vector<std::string> arguments{write("world.yaml", "lease: 1s"), "--db", pooler.url()};
    const Served first(arguments);
    get_a_beaver(first);
    CHECK_FAILS(db::PostgresStore(pooler.url(), {}, std::chrono::seconds(6)),
                "another process is running the world");

    first.signal(SIGSTOP);
    const Served second(arguments);
    first.signal(SIGCONT);
    BOOST_CHECK_EQUAL(first.post("/v1/tick", body("death")).status, 503);
    BOOST_CHECK_EQUAL(first.post("/v1/requests", R"({"account":"a","type":"death"})").status, 503);
    BOOST_CHECK_EQUAL(ask(second, "pick_up"), "give_item");
    BOOST_CHECK_EQUAL(neighbour.finish(), "");
}

BOOST_AUTO_TEST_CASE(the_pooler_is_pointed_at_a_lagging_replica) {
    Replicated servers;
    const auto address = [](const Scratch& server) {
        return fmt::format("host={} user=heel dbname=postgres", server.path("postgres"));
    };
    Pooler moving(address(servers.first), "transaction");
    const Served heel({"--db", moving.url()});
    get_a_beaver(heel);
    servers.cut_standby_off("SELECT FROM heel.accounts WHERE pet_out = 13322");
    BOOST_REQUIRE_EQUAL(ask(heel, "pick_up"), "give_item");
    servers.fail_over();
    moving.point_at(address(servers.second));

    BOOST_REQUIRE(eventually([&] { return heel.metric("heel_rewound") == 1; }));
    Neighbour neighbour(moving.url());
    check_recovery(heel);
    BOOST_CHECK_EQUAL(neighbour.finish(), "");
}

BOOST_AUTO_TEST_CASE(behind_a_session_pooler_heel_spares_the_client_that_has_its_old_backend) {
    const Pooler sessions(url, "session");
    db::PostgresStore store(sessions.url(), {});
    Game game("", &store);
    game.join("a", {"beaver"});
    const std::string old_backend =
        value("SELECT pid FROM pg_stat_activity WHERE query ~ 'SELECT heel[.]commit_tick[(]'");
    // A statement that fails makes heel drop its connection, which the pooler can then reuse.
    BOOST_CHECK_THROW(store.keep_alive({.clock = 7}), world::StoreUnavailable);
    BOOST_REQUIRE(eventually([&] {
        return value("SELECT query FROM pg_stat_activity WHERE pid = " + old_backend) == "DISCARD ALL";
    }));
    db::Connection other(sessions.url());
    BOOST_REQUIRE_EQUAL(other.query("SELECT pg_backend_pid()").at(0).text(0), old_backend);
    BOOST_CHECK_THROW(game.ask("a", "pick_up"), world::StoreUnavailable);
    BOOST_CHECK_EQUAL(game.resend().summary(), "give_item");
    BOOST_CHECK_EQUAL(other.query("SELECT pg_backend_pid()").at(0).text(0), old_backend);
    run_to_success({heel_program(), "db", "backup", path("heel.dump"), "--db", sessions.url()});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace heel::test
