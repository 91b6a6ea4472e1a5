#include "decoder/claims/claims_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/harness/made_cache.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

std::string trouble(std::vector<std::string> arguments) {
    const Finished finished = run_heel(std::move(arguments));
    BOOST_CHECK_EQUAL(finished.status, 2);
    BOOST_CHECK_EQUAL(finished.out, "");
    return finished.err;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(commands_test, Scratch)

BOOST_AUTO_TEST_CASE(the_sample_cache_is_labelled_and_gives_the_shipped_claims) {
    BOOST_CHECK_EQUAL(run_heel({"cache", "sample", path()}).status, 0);
    BOOST_CHECK_EQUAL(run_heel({"cache", "sample", path()}).status, 0);
    CHECK_HAS(run_heel({"cache", "info", path(), "--format", "json"}).json(),
              R"({"layout":"disk","synthetic":true,"followers":115,"roster":37})");
    const Finished claims = run_heel({"claims", path(), "--format", "yaml"});
    CHECK_CONTAINS(claims.err, "synthetic");
    BOOST_CHECK_EQUAL(decoder::read_claims(YamlNode::parse(claims.out, "out")).fingerprint(),
                      decoder::read_claims(YamlNode::load(source_path("priv/claims.yaml"))).fingerprint());
}

BOOST_AUTO_TEST_CASE(the_sample_does_not_overwrite_another_cache) {
    const MadeCache made;
    CHECK_CONTAINS(trouble({"cache", "sample", made.path()}), "already holds a cache that is not a sample");
}

BOOST_AUTO_TEST_CASE(dump_finds_by_id_or_name_and_prints_nothing_from_a_broken_group) {
    MadeCache made;
    made.form(1, {"Vet'ion Jr."});
    CHECK_HAS(run_heel({"dump", "npc", made.path(), "vetion jr", "0", "--format", "json"}).json(),
              R"([{"id":0},{"id":101,"follower":true,"models":[1]},{"id":201,"follower":false}])");
    CHECK_CONTAINS(trouble({"dump", "item", made.path(), "vetoin jr"}), "did you mean \"Vet'ion Jr.\"?");
    CHECK_CONTAINS(trouble({"dump", "item", made.path(), "7"}), "no item 7");
    CHECK_CONTAINS(trouble({"dump", "npc", made.put(9, 300, {200}).path()}), "NPC 300: unknown opcode 200");
}

BOOST_AUTO_TEST_CASE(a_name_stays_text_in_a_terminal_a_spreadsheet_and_markdown) {
    MadeCache made;
    made.form(1, {"=1|<b>\x1b[2J,"}).roster({1});
    CHECK_CONTAINS(run_heel({"claims", made.path()}).out, "=1|<b>\\x1b[2J,");
    CHECK_CONTAINS(run_heel({"claims", made.path(), "--format", "csv"}).out, R"(,"'=1|<b>\x1b[2J,",)");
    CHECK_CONTAINS(run_heel({"claims", made.path(), "--format", "markdown"}).out,
                   R"(| =1\|&lt;b&gt;\\x1b\[2J, |)");
}

BOOST_AUTO_TEST_CASE(rates_show_and_list_have_the_promised_shapes) {
    CHECK_HAS(
        run_heel({"rates", "show", "beaver", "--source", "teak", "--level", "99", "--format", "json"}).json(),
        R"({"source":"woodcutting/teak","one_in":261861,"in_reach":true,"basis":"later"})");
    CHECK_HAS(
        run_heel({"rates", "list", "Pet Kraken", "--format", "json"}).json(),
        R"({"rates":[{"pet":"kraken","item":12655,"source":"boss/kraken","one_in":3000,"in_reach":true}]})");
    CHECK_CONTAINS(run_heel({"rates", "show", "13322", "--source", "teak", "--level", "99"}).out,
                   "1 in (264,336 - 99 x 25) = 1 in 261,861");
    CHECK_CONTAINS(run_heel({"rates", "list", "12654"}).out, "boss/kalphite-queen");
    CHECK_CONTAINS(run_heel({"rates", "list", "lava-eel"}).out, "no rate known");
    CHECK_HAS(run_heel({"rates", "show", "kraken", "--world",
                        write("w.yaml", "reach: all\nrate_multiplier: 2"), "--format", "json"})
                  .json(),
              R"({"one_in":1500,"in_reach":true})");
}

BOOST_AUTO_TEST_CASE(replay_stops_at_a_bad_line_and_names_it) {
    const Finished replay = run_heel(
        {"replay", write("ticks.jsonl", "\xEF\xBB\xBF{\"tick\":1}\r\n\r\n{\"tick\":}\r\n{\"tick\":3}")});
    BOOST_CHECK_EQUAL(replay.status, 2);
    BOOST_CHECK_EQUAL(replay.out, "{\"tick\":1,\"events\":[],\"followers\":[]}\n");
    CHECK_CONTAINS(replay.err, "ticks.jsonl:3: not valid JSON at column 9");
}

BOOST_AUTO_TEST_CASE(a_mistyped_command_line_is_trouble_with_a_hint) {
    CHECK_CONTAINS(trouble({"cliams", "x"}), "did you mean \"claims\"?");
    CHECK_CONTAINS(trouble({"rates", "shwo"}), "did you mean \"rates show\"?");
    CHECK_CONTAINS(trouble({"rates", "show", "bever"}), "did you mean \"beaver\"?");
    CHECK_CONTAINS(trouble({"rates", "show", "beaver", "--level", "120"}),
                   "the level must be a whole number from 1 to 99");
    CHECK_CONTAINS(trouble({"claims", "x", "--fromat", "json"}), "did you mean \"--format\"?");
    CHECK_CONTAINS(trouble({"claims", "x", "--format", "jsno"}), "did you mean \"json\"?");
    CHECK_CONTAINS(trouble({"dump", "itme", "x"}), "did you mean \"item\"?");
    CHECK_CONTAINS(trouble({"--verison"}), "did you mean \"--version\"?");
    CHECK_CONTAINS(trouble({"claims"}), "CACHE is missing");
    CHECK_CONTAINS(trouble({"claims", path("absent")}), "absent: no such file or folder");
    CHECK_CONTAINS(trouble({}), "Commands:");
    CHECK_CONTAINS(run_heel({"serve", "--help"}).out, "Example:");
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_trouble) {
    const Finished finished = Running({"sh", "-c", "\"$0\" rates list > /dev/full", heel_program()}).finish();
    BOOST_CHECK_EQUAL(finished.status, 2);
    CHECK_CONTAINS(finished.err, "No space left");
}

BOOST_AUTO_TEST_CASE(a_limit_on_a_files_size_is_trouble) {
    const Scratch scratch;
    const Finished finished =
        Running({"sh", "-c", R"(ulimit -f 1; "$0" rates list > "$1")", heel_program(), scratch.path("out")})
            .finish();
    BOOST_CHECK_EQUAL(finished.status, 2);
    CHECK_CONTAINS(finished.err, "File too large");
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_is_quiet_even_if_the_parent_ignores_the_signal) {
    const Finished finished =
        Running({"sh", "-c", R"(trap '' PIPE; "$0" rates list --format json | head -c 1)", heel_program()})
            .finish();
    BOOST_CHECK_EQUAL(finished.out + finished.err, "{");
}

BOOST_AUTO_TEST_CASE(colour_and_progress_are_for_a_terminal_that_wants_them) {
    const auto on_a_terminal = [](const std::string& setting) {
        const std::string command =
            fmt::format("env {} '{}' rates simulate 3000 --count 1m", setting, heel_program());
        return Running({"env", "TERM=xterm", "NO_COLOR=", "script", "-qec", command, "/dev/null"})
            .finish()
            .out;
    };
    CHECK_CONTAINS(on_a_terminal(""), "\x1b[1m");
    CHECK_CONTAINS(on_a_terminal(""), "% rolling");
    const Finished piped = run_heel({"rates", "simulate", "3000", "--count", "1m"});
    BOOST_CHECK_EQUAL(piped.err, "");
    BOOST_CHECK_EQUAL(piped.out.find('\x1b'), std::string::npos);
    for (const char* setting : {"NO_COLOR=1", "TERM=dumb"}) {
        BOOST_CHECK_EQUAL(replace_all(on_a_terminal(setting), "\r\n", "\n"), piped.out);
    }
}

BOOST_AUTO_TEST_CASE(a_total_a_fence_or_an_array_changes_no_result) {
    const auto audit = [&](std::string_view log) {
        return run_heel({"rates", "audit", write("log", log)}).out;
    };
    const std::string plain = audit("source,rolls,drops\nkraken,30000,12\n");
    CHECK_CONTAINS(plain, "30,000");
    BOOST_CHECK_EQUAL(audit("player,source,rolls,drops\nSum,kraken,30000,12\nTotal,,30000,12"), plain);
    BOOST_CHECK_EQUAL(audit("```csv\nsource,rolls,drops\nkraken,30000,12\nTotal,30000,12\n```\n"), plain);
    BOOST_CHECK_EQUAL(audit("```json\n// ours\n{\"source\":\"kraken\",\"rolls\":30000,\"drops\":12}\n```"),
                      plain);
    BOOST_CHECK_EQUAL(audit("[\n {\"source\":\"kraken\",\n  \"rolls\":30000,\"drops\":12}\n]"), plain);
    CHECK_CONTAINS(run_heel({"check", source_path("priv/claims.yaml"),
                             write("t.csv", "name,item,npc\nBeaver,13322,6724\nTotal,13322,6724")})
                       .out,
                   "1 row checked");
    CHECK_CONTAINS(trouble({"rates", "audit", write("log", "source,kills,pets")}), "line 1 lacks \"drops\"");
    CHECK_CONTAINS(trouble({"claims", path(), "--pins", write("pins.yaml", "")}), "the file is empty");
}

BOOST_AUTO_TEST_CASE(a_misspelt_source_is_refused_whatever_its_player_is_called) {
    CHECK_CONTAINS(
        trouble({"rates", "audit", write("log", "player,source,drops\nAda,kraken,0\nSum,krakken,1\n")}),
        "log:3:");
}

BOOST_AUTO_TEST_CASE(writing_claims_spares_real_ones_and_names_a_form_that_cannot_follow) {
    const std::string real = read_file(source_path("priv/claims.yaml"));
    run_heel({"cache", "sample", path("sample")});
    CHECK_CONTAINS(trouble({"claims", path("sample"), "--write", write("c.yaml", real)}),
                   "will not overwrite");
    BOOST_CHECK_EQUAL(read_file(path("c.yaml")), real);

    MadeCache made;
    made.form(1, {"Heron"}).form(2, {"Heron"}).roster({1, 2});
    CHECK_CONTAINS(run_heel({"claims", made.path(), "--write", path("d.yaml")}).err, "heron cannot follow");
    CHECK_CONTAINS(run_heel({"replay", "-", "--world", write("w.yaml", "claims: d.yaml")}).err,
                   "heron cannot follow");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
