#include <csignal>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

const std::string first_tick = R"({"run":"boot-41","tick":7,
    "players":[{"account":"a b/é","x":3200,"y":3200,"plane":0,"free_slots":5,"coins":2000000}],
    "requests":[{"id":"r1","account":"a b/é","type":"login"},{"id":"r2","account":"a b/é","type":"grant","pet":"beaver"}]})";
const std::string account_path = "/v1/accounts/a%20b%2F%C3%A9";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(serve_test, Scratch)

BOOST_AUTO_TEST_CASE(a_pet_survives_a_stop_and_a_kill_on_a_private_database) {
    // Too long for a socket's path, and under a folder that only its owner may enter.
    const std::string folder = path(std::string(120, 'd') + " it's");
    const std::vector<std::string> arguments{write("world.yaml", "era: classic"), "--data-dir", folder};
    std::optional<Served> heel(arguments);
    const HttpReply first = heel->post("/v1/tick", first_tick);
    CHECK_HAS(
        first.json(),
        R"({"tick":7,"events":[{"seq":1,"type":"received"},{"seq":2}],"followers":[{"id":1,"npc":6724}]})");
    CHECK_HAS(heel->get("/v1/followers").json(), R"({"followers":[{"id":1,"x":3200}]})");
    BOOST_CHECK_EQUAL(heel->stop(SIGTERM).status, 0);
    BOOST_CHECK(!std::filesystem::exists(folder + "/postgres/data/postmaster.pid"));

    for (int life = 0; life < 2; ++life) {
        heel.emplace(arguments);
        CHECK_HAS(heel->get("/v1/world").json(), R"({"world":"main","run":"boot-41","tick":7,"online":1})");
        BOOST_CHECK(heel->post("/v1/tick", first_tick).json().at("events") == first.json().at("events"));
        CHECK_HAS(
            heel->get(account_path).json(),
            R"({"pet_out":"beaver","pet_insured":[],"pets":[{"pet":"beaver","item":13322,"state":"following"}]})");
        heel->stop(SIGKILL);
    }
    BOOST_CHECK_EQUAL(run_heel({"db", "migrate", "--data-dir", folder}).status, 0);
}

BOOST_AUTO_TEST_CASE(errors_have_a_status_a_code_and_the_last_tick) {
    const Served heel({"--data-dir", path()});
    const auto outcome = [](const HttpReply& reply) {
        return json::value{reply.status, reply.json().at("code"), reply.json().at("last_tick")};
    };
    CHECK_HAS(outcome(heel.post("/v1/tick", "{\"\xff")), R"([400,"bad_request",null])");
    heel.post("/v1/tick", first_tick);
    CHECK_HAS(outcome(heel.post("/v1/tick", R"({"run":"boot-41","tick":7})")), R"([409,"conflict",7])");
    CHECK_HAS(outcome(heel.get("/v1/tick")), R"([405,"method_not_allowed",7])");
    CHECK_HAS(outcome(heel.get("/v1/nothing")), R"([404,"not_found",7])");
    CHECK_HAS(outcome(heel.get("/v1/accounts/nobody")), R"([404,"not_found",7])");
    CHECK_HAS(outcome(heel.get("/v1/accounts/%ff")), R"([400,"bad_request",7])");
    CHECK_HAS(outcome(heel.post("/v1/tick", std::string(33 << 20, ' '))), R"([413,"too_large",7])");
}

BOOST_AUTO_TEST_CASE(a_tick_may_hold_32_mib_100000_players_and_20000_requests_and_no_more) {
    std::vector<std::string> players(100'000);
    std::vector<std::string> requests(20'000);
    for (std::size_t i = 0; i < players.size(); ++i) {
        players[i] = fmt::format(
            R"({{"account":"p{}","x":1,"y":1,"plane":0,"instance":7,"via":[1,2],"free_slots":1,"coins":1,"applied":0}})",
            i);
    }
    for (std::size_t i = 0; i < requests.size(); ++i) {
        requests[i] = fmt::format(R"({{"id":{},"account":"p{}","type":{}}})", i, i / 2,
                                  i % 2 == 0 ? R"("login")" : R"("grant","pet":"heron")");
    }
    const auto body = [&](std::string_view extra_player, std::string_view extra_request) {
        return fmt::format(R"({{"tick":1,"players":[{}{}],"requests":[{}{}]}})", join(players, ","),
                           extra_player, join(requests, ","), extra_request);
    };
    std::string largest = body("", "");
    largest.resize(32 << 20, ' ');
    const Served heel({"--data-dir", path()});
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", largest + ' ').status, 413);
    CHECK_CONTAINS(heel.post("/v1/tick", body(",{}", "")).body, "over the limit of 100000");
    CHECK_CONTAINS(heel.post("/v1/tick", body("", ",{}")).body, "over the limit of 20000");
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", largest).json().at("followers").as_array().size(), 10'000);
}

BOOST_AUTO_TEST_CASE(a_bad_start_is_trouble_and_creates_no_database) {
    const auto start = [&](const std::vector<std::string>& more) {
        std::vector<std::string> arguments{"serve", "--data-dir", path("data")};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const Finished finished = run_heel(arguments);
        BOOST_CHECK_EQUAL(finished.status, 2);
        return finished.err;
    };
    CHECK_CONTAINS(start({"--no-auth", "--listen", "0.0.0.0:0"}), "loopback only");
    CHECK_CONTAINS(start({"--no-auth", "--token-file", write("token", "open-sesame")}), "cannot go with");
    CHECK_CONTAINS(start({"--listen", "nonsense"}), "expected HOST:PORT");
    CHECK_CONTAINS(start({write("world.yaml", "leesh: 1")}), "world.yaml:1: unknown key");
    BOOST_CHECK(!std::filesystem::exists(path("data")));
    CHECK_CONTAINS(run_heel({"db", "migrate", "--db", "host=" + path("no-socket")}).err, "PostgreSQL: ");
}

BOOST_AUTO_TEST_CASE(the_demo_tells_its_story_on_the_sample_cache) {
    const Finished demo = Running({"env", "HEEL=" + heel_program(), source_path("scripts/demo")}).finish();
    BOOST_CHECK_MESSAGE(demo.status == 0, demo.err);
    CHECK_CONTAINS(demo.out, "she reclaims the vorki");
    for (const auto* part : {"37 pets, 72 forms", "being followed", "is re-placed", "insured", "restarts",
                             "waits at Probita's", "reclaims"}) {
        CHECK_CONTAINS(demo.out, part);
    }
}

BOOST_AUTO_TEST_CASE(a_url_is_unescaped_once_and_a_plus_is_a_space_only_in_its_query) {
    const Served heel({"--data-dir", path()});
    for (const auto& [target, status, said] : std::vector<std::tuple<std::string, long, std::string>>{
             {"/v1/accounts/a+b%2Fc%2541", 404, "a+b/c%41"},
             {"/v1/accounts/[GM]|a^", 404, "no account called \\\"[GM]|a^"},
             {"//v1//accounts/a/", 404, "no account called"},
             {"/v1/rates?pet=x+y%2Bz%26[é]", 400, "x y+z&[é]"},
             {"/v1/rates?&pet=pet+kraken&", 200, "3000"},
             {"/v1/rates?", 200, "kraken"},
             {"/v1/rates?pet=a&p%65t=b", 400, "is given twice"},
             {"/v1/accounts/a%2", 400, "two hexadecimal digits"},
             {"/v1/rates?pet=%zz", 400, "two hexadecimal digits"},
             {"/v1/accounts/a%00", 400, "is not UTF-8"},
             {"/v1/rates?pet=%ff", 400, "is not UTF-8"}}) {
        const HttpReply reply = heel.get(target);
        BOOST_CHECK_MESSAGE(reply.status == status, target << " gave " << reply.status);
        CHECK_CONTAINS(reply.body, said);
    }
}

BOOST_AUTO_TEST_CASE(a_route_that_takes_no_parameter_refuses_one) {
    const Served heel({"--data-dir", path()});
    CHECK_HAS(heel.get("/v1/audit?sorce=x").json(),
              R"({"text":"unknown parameter \"sorce\"; this route takes none"})");
    BOOST_CHECK_EQUAL(heel.get("/healthz?probe=1").status, 200);
}

BOOST_AUTO_TEST_CASE(details_are_given_only_when_asked_for) {
    const Served heel({"--data-dir", path()});
    BOOST_CHECK(heel.get("/v1/events?details=true").json().as_object().contains("details"));
    BOOST_CHECK(!heel.get("/v1/events?details=no").json().as_object().contains("details"));
    BOOST_CHECK_EQUAL(heel.get("/v1/events?details=maybe").status, 400);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
