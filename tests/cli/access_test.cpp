#include <csignal>

#include "support/text.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

const std::string as_json = "Content-Type: application/json";

struct Access : Database, Scratch {};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(access_test, Access)

BOOST_AUTO_TEST_CASE(a_world_is_locked_from_its_first_start_and_keeps_its_token) {
    const std::string erasure = R"({"action":"erase","account":"a","reason":"x"})";
    std::string token;
    for (int start = 0; start < 2; ++start) {
        Served heel = Served::locked(path("data"));
        if (token.empty()) {
            token = trim(read_file(path("data/token")));
        }
        // As the guide's nginx block passes it on.
        BOOST_CHECK_EQUAL(heel.post("/v1/admin", erasure).status, 401);
        BOOST_CHECK_EQUAL(heel.post("/v1/reload", "{}", {as_json, "Authorization: Bearer " + token}).status,
                          200);
        BOOST_CHECK_EQUAL(run_heel({"reload", "--url", heel.url(), "--data-dir", path("data")}).out,
                          "reloaded\n");
        const Finished finished = heel.stop(SIGTERM);
        CHECK_CONTAINS(finished.err, path("data/token"));
        BOOST_CHECK((finished.out + finished.err).find(token) == std::string::npos);
    }
    using enum std::filesystem::perms;
    BOOST_CHECK(std::filesystem::status(path("data/token")).permissions() == (owner_read | owner_write));
}

BOOST_AUTO_TEST_CASE(on_a_terminal_a_world_prints_the_link_that_signs_in) {
    const std::string command =
        fmt::format("cd '{}' && exec '{}' serve --listen 127.0.0.1:0 2>log", path(""), heel_program());
    Running terminal({"script", "--quiet", "--flush", "--command", command, path("screen")});
    terminal.first_line();
    const std::string link = fmt::format("/#token={}", trim(read_file(path("heel-data/token"))));
    BOOST_CHECK(eventually([&] { return read_file(path("screen")).find(link) != std::string::npos; }));
    terminal.signal(SIGTERM);
    terminal.finish();
}

BOOST_AUTO_TEST_CASE(beyond_loopback_every_route_that_tells_anything_needs_the_token) {
    Served heel({"--db", url, "--token-file", write("token", "\xEF\xBB\xBFopen-sesame-1234\r\n")},
                "0.0.0.0:0");
    const std::string bearer = "Authorization: bearer open-sesame-1234";
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", R"({"tick":1})", {as_json, bearer, "Host: pets.example"}).status,
                      200);
    for (const std::string path : {"/v1/world", "/v1/events", "/metrics", "/v1/nothing"}) {
        for (const std::string& wrong :
             {std::string("X: none"), bearer + '5', bearer.substr(0, bearer.size() - 1)}) {
            CHECK_HAS(heel.get(path, {wrong}).json(), R"({"code":"unauthorized","last_tick":null})");
        }
    }
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", R"({"tick":2})").status, 401);
    BOOST_CHECK_EQUAL(heel.get("/healthz").status, 200);
    BOOST_CHECK(heel.stop(SIGTERM).err.find("sesame") == std::string::npos);
    CHECK_CONTAINS(run_heel({"serve", "--db", url, "--token-file", write("token", "\n")}).err,
                   "token: a token is 8 to");
}

BOOST_AUTO_TEST_CASE(a_page_of_another_origin_is_turned_away_by_type_origin_and_host) {
    const Served heel({"--db", url});
    const auto post = [&](const Served::Headers& headers) {
        return heel.post("/v1/tick", R"({"tick":1})", headers).status;
    };
    BOOST_CHECK_EQUAL(post({"Content-Type: text/plain"}), 415);
    BOOST_CHECK_EQUAL(post({as_json, "Origin: http://elsewhere.example"}), 403);
    BOOST_CHECK_EQUAL(post({as_json, "Origin: null"}), 403);
    BOOST_CHECK_EQUAL(post({as_json, "Host: localhost:1", "Origin: http://localhost:2"}), 403);
    BOOST_CHECK_EQUAL(heel.get("/v1/world", {"Host: 127.0.0.1.rebound.example"}).status, 403);
    CHECK_HAS(heel.get("/v1/world").json(), R"({"tick":null})");
    BOOST_CHECK_EQUAL(post({"Content-Type: Application/JSON; charset=utf-8", "Host: localhost:1",
                            "Origin: http://localhost:1"}),
                      200);
}

BOOST_AUTO_TEST_CASE(slow_clients_beyond_the_limit_do_not_keep_the_game_out) {
    const Served heel({"--db", url});
    std::vector<Descriptor> dawdlers(300);
    for (std::size_t i = 0; i < dawdlers.size(); ++i) {
        dawdlers[i] = heel.dawdle(i % 2 == 0 ? "POST /v1/ti"
                                             : "POST /v1/tick HTTP/1.1\r\n" + as_json +
                                                   "\r\nContent-Length: 99\r\n\r\n{");
    }
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", R"({"tick":1})").status, 200);
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", std::string(100'000, '[')).status, 400);
}

BOOST_AUTO_TEST_CASE(no_password_reaches_an_error) {
    const std::string folder = "?host=" + path("no-socket");
    for (const std::string& address : std::vector<std::string>{
             "postgresql://me:hunter2@/db" + folder, "postgresql://me:hunter2%zz@/db" + folder,
             "postgresql://me:x@hunter2@/db" + folder, "postgresql://me:hunter2@[/db",
             "host=" + path("no-socket") + " password=x hunter2"}) {
        const Finished finished = run_heel({"db", "migrate", "--db", address});
        BOOST_CHECK_EQUAL(finished.status, 2);
        BOOST_CHECK_MESSAGE(finished.err.find("hunter2") == std::string::npos, finished.err);
    }
}

BOOST_AUTO_TEST_CASE(the_secret_reaches_no_log_reply_or_recording_even_when_its_row_is_refused) {
    Served heel({"--db", url, "--record", path("ticks.jsonl")});
    std::string said = heel.post("/v1/tick", R"({"tick":1,"requests":[{"id":1,"account":"a","type":"login"},
        {"id":2,"account":"a","type":"yield","source":"teak","level":99}]})")
                           .body;
    sql.execute("ALTER TABLE heel.worlds ADD CHECK (tick < 2)");
    said += heel.post("/v1/tick", R"({"tick":2})").body + heel.get("/v1/world").body +
            read_file(path("ticks.jsonl"));
    said += heel.stop(SIGTERM).err;
    CHECK_CONTAINS(said, "violates check constraint");
    BOOST_CHECK(said.find(value("SELECT left(encode(secret, 'hex'), 16) FROM heel.worlds")) ==
                std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
