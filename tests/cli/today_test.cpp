#include <csignal>

#include "support/files.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

json::value rates_answer(std::vector<std::string> words) {
    words.insert(words.begin(), "rates");
    words.insert(words.end(), {"--format", "json"});
    return run_heel(words).json();
}

std::string kills_of(int tick, int first_npc, int last_npc) {
    json::array requests;
    for (int npc = first_npc; npc <= last_npc; ++npc) {
        requests.push_back({{"id", fmt::format("{}-{}", tick, npc)}, {"type", "kill"}, {"npc", npc}});
    }
    return json_text({{"tick", tick}, {"requests", requests}});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(today_test)

BOOST_AUTO_TEST_CASE(a_subject_that_2017_lacks_is_answered_from_today_and_says_so) {
    const Finished shown = run_heel({"rates", "show", "vorkath", "--format", "json"});
    CHECK_HAS(shown.json(), R"({"era":"2026-11-08","one_in":3000})");
    CHECK_CONTAINS(shown.err, "answered from today's rates");
    CHECK_HAS(rates_answer({"odds", "beaver", "--source", "sulliuscep", "--level", "99"}),
              R"({"era":"2026-11-08"})");
    CHECK_HAS(rates_answer({"plan", "--rolls", "vorkath=10"}), R"({"era":"2026-11-08","actions":10})");
    CHECK_HAS(rates_answer({"show", "puppadile"}), R"({"pet":"olmlet"})");
    const Finished named = run_heel({"rates", "show", "vorkath", "--era", "2017-07-17"});
    BOOST_CHECK_EQUAL(named.status, 2);
    CHECK_CONTAINS(named.err, "came on 2018-01-04");
    CHECK_CONTAINS(run_heel({"rates", "odds", "olmlet"}).out, "1 in 53. The figure above is of 2017-07-17");
}

BOOST_AUTO_TEST_CASE(the_flag_goes_before_the_world_file_and_that_before_the_environment) {
    const Scratch scratch;
    const std::string file = scratch.write("world.yaml", "era: 2017-01-10");
    const auto era_of = [](std::vector<std::string> more) {
        more.insert(more.begin(), {"/usr/bin/env", "HEEL_ERA=2020-02-02", heel_program(), "rates", "show",
                                   "olmlet", "--format", "json"});
        return Running(more).finish().json().at("era");
    };
    BOOST_CHECK_EQUAL(era_of({}), "2020-02-02");
    BOOST_CHECK_EQUAL(era_of({"--world", file}), "2017-01-10");
    BOOST_CHECK_EQUAL(era_of({"--world", file, "--era", "3 May 2021"}), "2021-05-03");
}

BOOST_AUTO_TEST_CASE(inputs_work_in_every_command) {
    CHECK_HAS(
        rates_answer({"odds", "tombs-of-amascut", "--with", "points=20000", "--with", "raid_level=300"}),
        R"({"one_in":700})");
    CHECK_HAS(rates_answer({"show", "olmlet", "--with", "points=30k"}),
              R"({"per":"raid","one_in":1879.8,"assumed":null})");
    CHECK_HAS(rates_answer({"plan", "--rolls", "nex=5", "--with", "share=1/4"}),
              R"({"stages":[{"one_in":2000}]})");
    CHECK_HAS(rates_answer({"simulate", "font-of-consumption", "--count", "128"}),
              R"({"drops":{"expected":5}})");
    CHECK_CONTAINS(run_heel({"rates", "odds", "nex", "--with", "shares=1"}).err, "did you mean \"share\"?");
    CHECK_CONTAINS(run_heel({"rates", "odds", "kraken", "--with", "points=1"}).err,
                   "does nothing to the rate of boss/kraken");
}

BOOST_AUTO_TEST_CASE(a_log_is_judged_by_its_inputs_and_boosts) {
    const Scratch scratch;
    const std::string log =
        scratch.write("log.csv", "source,rolls,drops,boost,party\nkraken,3000,2,2,\nnightmare,4000,1,,9\n");
    const Finished audit = run_heel({"rates", "audit", log, "--format", "json"});
    BOOST_CHECK_CLOSE(audit.json().at("sources").at(0).at("expected").to_number<double>(), 2, 1e-9);
    BOOST_CHECK_CLOSE(audit.json().at("sources").at(1).at("expected").to_number<double>(), 1, 1e-9);
    CHECK_CONTAINS(audit.err,
                   "today's rates are used for what came after the era of 2017-07-17: boss/nightmare");
    CHECK_CONTAINS(
        run_heel({"rates", "audit", scratch.write("zero.csv", "source,drops,boost\nkraken,1,0\n")}).err,
        "zero.csv:2: it has a drop, but with boost 0, boss/kraken does not roll");
}

BOOST_AUTO_TEST_CASE(init_writes_a_world_that_runs_and_overwrites_nothing) {
    const Scratch scratch;
    const std::string cache = scratch.path("cache");
    const std::filesystem::path folder = scratch.path("new/world");
    run_heel({"cache", "sample", cache});
    CHECK_CONTAINS(run_heel({"init", cache, folder}).out, "with era 2017-07-17");
    const Finished played = run_heel(
        {"replay", scratch.write("ticks.jsonl", kills_of(1, 494, 494)), "--world", folder / "world.yaml"});
    CHECK_HAS(played.json(), R"({"events":[]})");
    std::filesystem::remove(folder / "claims.yaml");
    CHECK_CONTAINS(run_heel({"init", cache, folder}).err, "world.yaml is there already");
    BOOST_CHECK(!std::filesystem::exists(folder / "claims.yaml"));
    BOOST_CHECK_EQUAL(run_heel({"init", scratch.path("none"), scratch.path("other")}).status, 2);
    BOOST_CHECK(!std::filesystem::exists(scratch.path("other")));
}

BOOST_AUTO_TEST_CASE(a_replay_counts_the_kills_that_concern_no_pet) {
    const Scratch scratch;
    const std::string ticks =
        scratch.write("ticks.jsonl", kills_of(1, 8060, 8061) + "\n" + kills_of(2, 8061, 8061));
    const Finished played = run_heel({"replay", ticks});
    CHECK_CONTAINS(played.err, "pets that nothing can drop");
    CHECK_CONTAINS(played.err, "drop no pet in this world: 8060 (1 kill) and 8061 (2 kills)");
}

BOOST_FIXTURE_TEST_CASE(the_kill_of_a_boss_from_after_the_era_is_logged_once, Database) {
    Served heel({"--db", url});
    heel.insist(kills_of(1, 8060, 8061));
    heel.insist(kills_of(2, 8061, 8061));
    const std::string log = heel.stop(SIGTERM).err;
    CHECK_CONTAINS(log, "NPC 8061 was killed, but drops no Vorki until 2018-01-04");
    BOOST_CHECK_EQUAL(log.find("NPC 8061"), log.rfind("NPC 8061"));
}

BOOST_FIXTURE_TEST_CASE(the_service_counts_them_within_a_bound_and_warns_at_each_reload, Database) {
    const Scratch scratch;
    Served heel({scratch.write("world.yaml", "era: today"), "--db", url});
    heel.insist(kills_of(1, 20'001, 21'005));
    heel.insist(kills_of(2, 20'001, 20'001));
    BOOST_CHECK_EQUAL(heel.metric("heel_unknown_kills_total{npc=\"20001\"}"), 2);
    BOOST_CHECK_EQUAL(heel.metric("heel_unknown_kills_total{npc=\"other\"}"), 5);
    CHECK_HAS(heel.get("/v1/odds?pet=nex&share=0.2").json(), R"({"era":"2026-11-08","one_in":2500})");
    scratch.write(
        "world.yaml",
        "era: today\npets: [{key: gecko, item: 60000, npc: 30000}]\nrates: {kraken: {one_in: 5/7}}");
    CHECK_CONTAINS(heel.post("/v1/reload", "{}").body, "gecko");
    CHECK_HAS(heel.get("/v1/rates?pet=kraken").json(), R"({"one_in":1.4,"basis":"ours","sources":[]})");
    CHECK_CONTAINS(heel.stop(SIGTERM).err, "pets that nothing can drop");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
