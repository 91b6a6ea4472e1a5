#include <csignal>
#include <thread>

#include "service/host/metronome.hpp"
#include "support/text.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
using namespace std::chrono_literals;
namespace {

struct Operating : Database, Scratch {
    Finished heel_db(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), "db");
        arguments.insert(arguments.end(), {"--db", url});
        return run_heel(arguments);
    }
    Finished import(const std::string& csv) const { return heel_db({"import", write("in.csv", csv)}); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(operating_test, Operating)

BOOST_AUTO_TEST_CASE(the_clock_keeps_to_whole_periods_and_counts_the_beats_that_it_misses) {
    const host::Steady::time_point start;
    host::Metronome metronome(start, 600ms);
    BOOST_CHECK_EQUAL(metronome.advance(start + 1199ms), 0);
    BOOST_CHECK(metronome.next() == start + 1200ms);
    BOOST_CHECK_EQUAL(metronome.advance(start + 2500ms), 2);
    BOOST_CHECK(metronome.next() == start + 3000ms);
}

BOOST_AUTO_TEST_CASE(with_a_clock_it_ticks_by_itself_and_reports_overruns) {
    std::optional<Served> heel(std::vector<std::string>{"--db", url, "--clock", "20ms"});
    BOOST_CHECK_EQUAL(heel->post("/v1/tick", R"({"tick":1})").status, 409);
    BOOST_CHECK_EQUAL(heel->post("/v1/players", R"({"players":"far"})").status, 400);
    BOOST_CHECK_EQUAL(
        heel->post("/v1/players", R"({"run":"boot-1","players":[{"account":"a","x":5,"y":6}]})").status, 202);
    BOOST_CHECK_EQUAL(
        heel->post("/v1/requests", R"([{"account":"a","type":"login"},{"type":"grnat"}])").status, 400);
    BOOST_CHECK_EQUAL(
        heel->post("/v1/requests",
                   R"([{"account":"a","type":"login"},{"account":"a","type":"grant","pet":"beaver"}])")
            .status,
        202);
    std::string replies;
    std::int64_t after = 0;
    BOOST_CHECK(eventually([&] {
        const HttpReply page = heel->get(fmt::format("/v1/ticks?after={}", after));
        CHECK_HAS(page.json().at("ticks").at(0), fmt::format(R"({{"tick":{}}})", after + 1));
        after = page.json().at("next").as_int64();
        return (replies += page.body).find(R"("x":5,"y":6,"plane":0,"move":"spawn")") != std::string::npos;
    }));
    heel->signal(SIGSTOP);
    std::this_thread::sleep_for(100ms);
    heel->signal(SIGCONT);
    BOOST_CHECK(eventually([&] { return heel->metric("heel_clock_overruns_total") >= 3; }));
    CHECK_CONTAINS(heel->stop(SIGTERM).err, R"("level":"warning","event":"clock_overrun")");

    heel.emplace(std::vector<std::string>{"--db", url, "--clock", "20ms"});
    CHECK_HAS(heel->get("/v1/ticks?after=0").json(), R"({"missed":true})");
    CHECK_HAS(heel->get("/v1/world").json(), R"({"run":"boot-1","online":1})");
}

BOOST_AUTO_TEST_CASE(a_recording_replays_without_the_database_the_secret_or_the_other_worlds) {
    import("account,pet_out\na,heron\n");
    const std::string world = write("world.yaml", "rate_multiplier: 100000");
    std::string replies;
    for (int life = 0; life < 2; ++life) {
        Served heel({world, "--db", url, "--record", path("ticks.jsonl")});
        for (int tick = 20 * life; tick < 20 * life + 20; ++tick) {
            heel.post("/v1/requests", R"({"account":"a","type":"destroy","item":13322})");
            replies +=
                heel.post(
                        "/v1/tick",
                        fmt::format(
                            R"({{"tick":{0},"players":[{{"account":"a","x":{0},"y":1,"plane":0,"free_slots":9}}],
                "requests":[{{"id":"in","account":"a","type":"login"}},{{"id":{0},"account":"a","type":"yield","source":"teak","level":99}}]}})",
                            tick))
                    .body +
                '\n';
        }
        BOOST_CHECK_EQUAL(heel.metric("heel_tick_duration_seconds_count"), 20);
        BOOST_CHECK_EQUAL(heel.metric(R"(heel_refusals_total{code="already_applied"})"), 19 + life);
        heel.stop(SIGKILL);
    }
    CHECK_CONTAINS(replies, R"("type":"take_item")");
    const Finished same = run_heel({"replay", path("ticks.jsonl"), "--world", world});
    BOOST_CHECK_EQUAL(same.out, replies);
    BOOST_CHECK_EQUAL(same.status, 0);

    const Finished unlucky = run_heel({"replay", path("ticks.jsonl")});
    CHECK_CONTAINS(unlucky.err, "this is not the reply that was served");
    BOOST_CHECK_EQUAL(unlucky.status, 1);
}

BOOST_AUTO_TEST_CASE(a_recording_goes_on_below_a_torn_line_and_its_failure_spares_the_world) {
    Served(std::vector<std::string>{"--db", url, "--record", write("ticks.jsonl", R"({"ti)")})
        .post("/v1/tick", R"({"tick":1})");
    CHECK_CONTAINS(read_file(path("ticks.jsonl")), "{\"ti\n{\"tick\":1,");

    Served heel({"--db", url, "--record", "/dev/full"});
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", R"({"tick":2})").status, 200);
    CHECK_CONTAINS(heel.stop(SIGTERM).err, R"("event":"recording_stopped","cause":"/dev/full: cannot write)");
}

BOOST_AUTO_TEST_CASE(an_import_is_all_or_nothing_and_names_every_bad_row) {
    const Finished bad =
        import("account,pet_out,pet_insured,held\na,beaver,,\nb,1511,,\nc,heron,,13320\na,,,\n");
    BOOST_CHECK_EQUAL(bad.status, 2);
    for (const auto* part : {"in.csv:3: pet_out: ", "in.csv:4: held: the account has heron twice",
                             "in.csv:5: \"a\" is on line 2 too"}) {
        CHECK_CONTAINS(bad.err, part);
    }
    CHECK_CONTAINS(heel_db({"import", source_path("examples/accounts.csv"), "--dry-run"}).out,
                   "would import 3 accounts");
    BOOST_CHECK_EQUAL(value("SELECT count(*) FROM pg_namespace WHERE nspname = 'heel'"), "0");

    import("account,pet_out\na,beaver\n");
    CHECK_CONTAINS(import("account,pet_out\nb,heron\na,heron\n").err,
                   "in.csv:3: the database has \"a\" already");
    CHECK_CONTAINS(import("account,pet_out\na,13322\n").out, "imported 0 accounts");
    BOOST_CHECK_EQUAL(value("SELECT count(*) FROM heel.accounts"), "1");
}

BOOST_AUTO_TEST_CASE(with_rejects_an_import_takes_the_good_rows_and_lists_every_bad_one) {
    std::string csv = "account,pet_out,held\nnpc,6724,\n=long,,13320,13322\n";
    for (int i = 0; i < 4500; ++i) {
        csv += fmt::format("p{},{},\n", i, i % 100 == 0 ? "1555" : "heron");
    }
    const std::string file = write("in.csv", csv + "p1,,\n");
    BOOST_CHECK_EQUAL(heel_db({"import", file}).status, 2);
    const Finished done = heel_db({"import", file, "--rejects", path("bad.csv")});
    CHECK_CONTAINS(done.out,
                   "imported 4,456 accounts into realm \"osrs\"; 0 there already; 47 bad rows left out");
    CHECK_CONTAINS(done.err, "is a pet's NPC id (1 time)");
    BOOST_CHECK_EQUAL(value("SELECT pet_out FROM heel.accounts WHERE name = 'npc'"), "13322");

    const std::string rejects = read_file(path("bad.csv"));
    BOOST_CHECK_EQUAL(std::ranges::count(rejects, '\n'), 48);
    CHECK_CONTAINS(rejects, "line,problem,account,pet_out,held\n3,\"the row has 4 cells");
    CHECK_CONTAINS(rejects, ",hex:3d6c6f6e67,,13320,13322\n");
    CHECK_CONTAINS(rejects, "4504,\"\"\"p1\"\" is on line 5 too\",p1,,\n");
    const std::string corrected = write("again.csv", replace_all(rejects, ",1555,", ",beaver,"));
    CHECK_CONTAINS(heel_db({"import", corrected, "--rejects", path("bad.csv")}).out, "imported 45 accounts");
    CHECK_CONTAINS(read_file(path("bad.csv")), "line,problem,account,pet_out,held\n2,\"the row has");

    CHECK_CONTAINS(heel_db({"import", corrected, "--rejects", corrected}).err, "must be another file");
    CHECK_CONTAINS(heel_db({"import", corrected, "--rejects", file}).err, "will not overwrite");
    BOOST_CHECK_EQUAL(import("line,problem,account,pet_out\n2,unknown,z,heron\n").err, "");
}

BOOST_AUTO_TEST_CASE(a_bad_row_in_a_later_batch_undoes_the_earlier_ones) {
    std::string csv = "account,pet_out\n";
    for (int i = 0; i < 2500; ++i) {
        csv += fmt::format("p{},heron\n", i);
    }
    CHECK_CONTAINS(import(csv + "last,cat\n").err, "in.csv:2502: ");
    BOOST_CHECK_EQUAL(value("SELECT count(*) FROM pg_namespace WHERE nspname = 'heel'"), "0");
}

BOOST_AUTO_TEST_CASE(an_import_refuses_a_file_that_stops_within_a_row) {
    const std::string cut = "account,pet_out,pet_insured,held\na,beaver\nb,beaver,heron";
    CHECK_CONTAINS(import(cut).err, "in.csv:3: the file stops after 3 of this row's 4 cells");
    const Finished unended = import(cut + ",heron");
    CHECK_CONTAINS(unended.out, "imported 2 accounts");
    CHECK_CONTAINS(unended.err, "in.csv: no line break ends the last row");
    BOOST_CHECK_EQUAL(import(cut + ",heron\n").err, "");
}

BOOST_AUTO_TEST_CASE(an_import_reads_what_servers_write_and_says_what_it_assumed) {
    const Finished done = import(
        "\xEF\xBB\xBFOur pets\r\nAccount;Pet Out;Pet Insured;Held Items\r\n\r\n"
        "a;13322.0;{13322,13320};NULL\r\nb;-1;;Baby mole, Pet kraken\r\nc;0;[];13320 12653\r\n");
    CHECK_CONTAINS(done.err, "waits at Probita's (1 time)");
    BOOST_CHECK_EQUAL(
        heel_db({"export"}).out,
        "account,pet_out,pet_insured,held,reclaimable,free_to_reclaim,presence,seq\n"
        "a,13322,\"13320;13322\",,13320,,,0\nb,,,\"12646;12655\",,,,0\nc,,,\"12653;13320\",,,,0\n");
    CHECK_HAS(StoredGame(url).game.join("a").followers(), R"([{"npc":6724}])");
}

BOOST_AUTO_TEST_CASE(an_export_round_trips_awkward_names_and_pets_that_the_claims_lack) {
    StoredGame world(url);
    for (const std::string name : {"=cmd()", " padded ", "# a,\"b\"\n\x1b", "hex:61", "account", "é"}) {
        world.game.join(name, {"beaver", "heron", "kraken"});
        world.game.send(name, "insure", R"("pet":"beaver")")
            .send(name, "death")
            .send(name, "bounce", R"("seq":4)")
            .tick();
    }
    sql.execute("UPDATE heel.accounts SET state = replace(state::text, '12655', '99')::jsonb");
    heel_db({"export", path("out.csv")});
    CHECK_CONTAINS(read_file(path("out.csv")), "é,,13322,unclaimed:kraken:99,13322,13320,,12\n");
    const std::string first = value("SELECT json_agg(name ORDER BY name) FROM heel.accounts");

    const std::string second_url = fresh_database();
    CHECK_CONTAINS(run_heel({"db", "import", path("out.csv"), "--db", second_url}).out,
                   "imported 6 accounts");
    BOOST_CHECK_EQUAL(run_heel({"db", "export", "--db", second_url}).out, read_file(path("out.csv")));
    BOOST_CHECK_EQUAL(
        db::Connection(second_url).query("SELECT json_agg(name ORDER BY name) FROM heel.accounts")[0].text(0),
        first);
    BOOST_CHECK_EQUAL(StoredGame(second_url).game.ask("é", "login", R"("applied":12)").summary(),
                      "not_in_claims");
}

BOOST_AUTO_TEST_CASE(history_says_where_a_pet_went_while_the_private_database_is_in_use) {
    const Served heel({"--data-dir", path()});
    heel.post(
        "/v1/tick",
        R"({"tick":1,"players":[{"account":"a","free_slots":1}],"requests":[{"id":1,"account":"a","type":"login"},
        {"id":2,"account":"a","type":"grant","pet":"beaver"},{"id":3,"account":"a","type":"pick_up"},
        {"id":4,"account":"a","type":"destroy","item":13322}]})");
    const std::string told = run_heel({"db", "history", "a", "--data-dir", path()}).out;
    CHECK_CONTAINS(told, "\"a\" is online in \"main\", and has 0 pets");
    CHECK_CONTAINS(told, "destroy  take_item  item 13322");
    CHECK_HAS(
        heel.get("/v1/accounts/a/events?after=2&limit=1&details=true").json(),
        R"({"events":[{"seq":3}],"next":3,"missed":false,"details":[{"cause":"pick_up","delivery":"pending"}]})");
    CHECK_CONTAINS(run_heel({"db", "history", "A", "--data-dir", path()}).err, "no account called \"A\"");
    CHECK_CONTAINS(run_heel({"db", "export", "--data-dir", path("typo")}).err, "no world has run");
}

BOOST_AUTO_TEST_CASE(an_import_names_the_columns_it_leaves_and_an_export_spares_other_files) {
    CHECK_CONTAINS(heel_db({"import", write("a.csv", "account,pet_out,pet_insurd\na,beaver,heron")}).err,
                   R"(a.csv:1: unknown column "pet_insurd"; did you mean "pet_insured"?)");
    const std::string source = "account,pet_out,pet_insured,bank\na,beaver,heron,12655\n";
    CHECK_CONTAINS(heel_db({"import", write("a.csv", source)}).err, R"(reads nothing from "bank")");
    CHECK_CONTAINS(heel_db({"history", "a"}).out, "insured:  heron");
    CHECK_CONTAINS(heel_db({"export", path("a.csv")}).err, "will not overwrite");
    BOOST_CHECK_EQUAL(read_file(path("a.csv")), source);
    BOOST_CHECK_EQUAL(heel_db({"export", path("b.csv")}).status, 0);
    BOOST_CHECK_EQUAL(heel_db({"export", path("b.csv")}).status, 0);
}

BOOST_AUTO_TEST_CASE(an_export_names_the_queue_that_it_lacks_and_is_not_replaced_by_an_empty_one) {
    StoredGame(url).game.join("a", {"beaver"});
    sql.execute(R"(SELECT heel.enqueue('main', '{"account":"b","type":"grant","pet":"heron"}'))");
    CHECK_CONTAINS(heel_db({"export", path("out.csv")}).err, "the export lacks 1 request in heel.queue");

    const std::string misspelt = write("world.yaml", "world: other\nrealm: osrss");
    BOOST_CHECK_EQUAL(heel_db({"export", path("out.csv"), "--world", misspelt}).status, 2);
    CHECK_CONTAINS(read_file(path("out.csv")), "a,13322");
}

BOOST_AUTO_TEST_CASE(an_import_names_the_line_of_one_item_under_two_families) {
    CHECK_CONTAINS(import("account,pet_out,held\na,,\"unclaimed:x:99;unclaimed:y:99\"\n").err,
                   "in.csv:2: held: the account has item 99 twice");
}

BOOST_AUTO_TEST_CASE(health_is_a_finding_when_the_world_fails_or_is_gone) {
    Served heel({"--db", url});
    const std::vector<std::string> health{"health", "--url", heel.url() + "/"};
    BOOST_CHECK_EQUAL(run_heel(health).out, "healthy\n");
    BOOST_CHECK_EQUAL(run_heel(health).status, 0);
    sql.execute("ALTER TABLE heel.worlds ADD CONSTRAINT stuck CHECK (false) NOT VALID");
    BOOST_CHECK_EQUAL(heel.post("/v1/tick", R"({"tick":1})").status, 500);
    CHECK_CONTAINS(run_heel(health).out, "unhealthy: the last tick failed");
    heel.stop(SIGTERM);
    BOOST_CHECK_EQUAL(run_heel(health).status, 1);
    BOOST_CHECK_EQUAL(run_heel({"health", "--url", "ftp://127.0.0.1"}).status, 2);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
