#include <cmath>
#include <csignal>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

/// `line` is split at spaces; `more` is not.
Finished rates(std::string_view line, const std::vector<std::string>& more = {}) {
    std::vector<std::string> arguments = split(fmt::format("rates {}", line), ' ');
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run_heel(std::move(arguments));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(rates_commands_test, Scratch)

BOOST_AUTO_TEST_CASE(after_10000_dry_kills_the_next_is_still_1_in_n) {
    const std::string out = rates("odds kraken --count 10,000 --drops 0").out;
    CHECK_CONTAINS(out, "The next kill is 1 in 3,000, whatever came before it.");
    CHECK_CONTAINS(out, "wiki2019 (2019-01-19)");
    CHECK_CONTAINS(out, "▲ you: 10,000 (96.4346%)");
    CHECK_HAS(rates("odds 1 in 3000 --count 10000 --format json").json(),
              R"({"one_in":3000,"count_for":{"0.5":2080}})");
    CHECK_CONTAINS(rates("odds 12655").err, "for the pet with that item id, type kraken");
}

BOOST_AUTO_TEST_CASE(a_plot_marks_the_users_position_and_keeps_names_as_text) {
    write("data/rates/bosses.yaml",
          replaced(read_file(source_path("priv/rates/bosses.yaml")), "name: Kraken", "name: \"<b>&\""));
    BOOST_CHECK_EQUAL(
        rates("odds kraken --count 3000 --plot", {path("odds.svg"), "--data", path("data")}).status, 0);
    CHECK_CONTAINS(read_file(path("odds.svg")), ">you: 3,000 (63.2182%)</text>");
    CHECK_CONTAINS(read_file(path("odds.svg")), "from &lt;b&gt;&amp;: 1 in 3,000");
}

BOOST_AUTO_TEST_CASE(a_plan_takes_methods_in_turn_or_flat_sources) {
    CHECK_HAS(
        rates("plan beaver --from 1 --to 3 --method tree=25 --method oak=37.5@2 --format json").json(),
        R"({"actions":6,"stages":[{"source":"woodcutting/tree","level":1,"actions":4,"one_in":317622},{"level":2,"actions":2,"one_in":361096}]})");
    const json::value chaos =
        rates("plan --rolls chaos-elemental=100 --rolls chaos-fanatic=500 --format json").json();
    BOOST_CHECK_CLOSE(chaos.at("dry").as_double(), std::pow(299.0 / 300, 100) * std::pow(0.999, 500), 1e-9);
    CHECK_CONTAINS(rates("plan --rolls kraken=1 --rolls callisto=1").err, "a plan is for one pet");
    CHECK_CONTAINS(rates("plan teak --to 120 --xp-per-action 85").err, "level 120 is not a level");
    CHECK_CONTAINS(rates("plan teak --from 50 --to 40 --xp-per-action 85").err, "must end above");
}

BOOST_AUTO_TEST_CASE(xp_comes_from_a_flag_or_from_sourced_data_and_never_from_memory) {
    CHECK_CONTAINS(rates("plan wyrmscraig-goat --from 60 --to 61").err, "heel does not guess");
    CHECK_HAS(rates("plan teak --from 22406xp --to 22606 --format json").json(), R"({"actions":3})");
    const auto with = [&](std::string_view fields) {
        write("data/rates/woodcutting.yaml",
              replaced(read_file(source_path("priv/rates/woodcutting.yaml")),
                       "xp: 85,\n         xp_sources: [rl_xp, wikiskill]", fields));
        return rates("plan teak --from 22406xp --to 22606 --format json --data", {path("data")});
    };
    CHECK_CONTAINS(with("xp: 50").err, "xp: this has no source");
    CHECK_HAS(with("xp: 50, xp_sources: [dink]").json(), R"({"actions":4})");
}

BOOST_AUTO_TEST_CASE(simulate_sets_the_outcome_beside_the_exact_figure) {
    const Finished one = rates("simulate kraken --count 30m --seed 7 --threads 1 --format json");
    BOOST_CHECK_EQUAL(one.out, rates("simulate kraken --count 30m --seed 7 --threads 3 --format json").out);
    CHECK_HAS(one.json(), R"({"rolls":30000000,"drops":{"expected":10000}})");
    BOOST_CHECK_EQUAL(one.err, "");
    const std::string on_a_terminal = fmt::format("'{}' rates simulate 3000 --count 10m", heel_program());
    CHECK_CONTAINS(Running({"script", "--quiet", "--command", on_a_terminal, "/dev/null"}).finish().out,
                   "% rolling");
}

BOOST_AUTO_TEST_CASE(audit_exits_with_1_only_on_a_finding) {
    BOOST_CHECK_EQUAL(rates("audit", {source_path("examples/rolls.csv")}).status, 1);
    const std::string doubled = write("log.csv", "source,rolls,drops\nkraken,3000000,2000\nskotizo,1,0");
    BOOST_CHECK_EQUAL(rates("audit", {doubled, "--world", write("w.yaml", "rate_multiplier: 2")}).status, 0);
    BOOST_CHECK_EQUAL(rates("audit", {write("empty.csv", "source,rolls,drops\n")}).status, 2);
}

BOOST_AUTO_TEST_CASE(the_service_gives_the_same_answers_and_counts_its_rolls_once) {
    const std::string world = write("w.yaml", "rate_multiplier: 100");
    Served heel({world, "--data-dir", path(), "--seed", "1"});
    const std::vector<std::string> as_json{"--world", world, "--format", "json"};
    BOOST_CHECK(heel.get("/v1/rates").json() == rates("list", as_json).json());
    BOOST_CHECK(heel.get("/v1/rates?pet=beaver&source=teak&level=99").json() ==
                rates("show beaver --source teak --level 99", as_json).json());
    BOOST_CHECK(heel.get("/v1/odds?pet=kraken&count=30&drops=1").json() ==
                rates("odds kraken --count 30 --drops 1", as_json).json());
    BOOST_CHECK(heel.get("/v1/odds?rate=1%2F3000&count=3k").json() ==
                rates("odds 1/3000 --count 3000", as_json).json());
    BOOST_CHECK(heel.get("/v1/odds?pet=krakn").status == 400 && heel.get("/v1/rates?levle=3").status == 400);

    const std::string tick =
        R"({"tick":1,"players":[{"account":"a","free_slots":1}],"requests":[{"id":1,"account":"a","type":"login"},
        {"id":2,"account":"a","type":"yield","source":"woodcutting/magic","level":99,"count":50000},
        {"id":3,"account":"a","type":"yield","source":"woodcutting/magic","level":75,"count":50000}]})";
    const std::size_t drops = heel.post("/v1/tick", tick).json().at("events").as_array().size() / 2;
    heel.post("/v1/tick", tick);
    const std::string expected = fmt::format(
        R"({{"sources":[{{"source":"woodcutting/magic","rolls":100000,"observed":{},"verdict":"consistent"}}]}})",
        drops);
    CHECK_HAS(rates("audit --format json --db",
                    {fmt::format("host={} port=5432 user=heel dbname=postgres", path("postgres"))})
                  .json(),
              expected);
    heel.stop(SIGTERM);
    CHECK_HAS(rates("audit --format json --data-dir", {path()}).json(), expected);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
