#include <set>

#include <boost/tokenizer.hpp>

#include "decoder/claims_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

using FactRow = std::map<std::string, std::string>;

std::vector<FactRow> facts(std::string_view name) {
    std::vector<std::vector<std::string>> lines;
    for (const std::string& line :
         split(trim(read_file(shared_path(fmt::format("facts/{}.csv", name)))), '\n')) {
        const std::string text(trim(line));
        const boost::tokenizer<boost::escaped_list_separator<char>> cells(text);
        lines.emplace_back(cells.begin(), cells.end());
    }
    std::vector<FactRow> rows(lines.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < lines[0].size(); ++column) {
            rows[row][lines[0][column]] = lines[row + 1].at(column);
        }
    }
    return rows;
}

std::string cache(std::string_view name) {
    return shared_path(fmt::format("caches/{}", name));
}

decoder::Claims claims_of(std::string_view name) {
    return decoder::read_claims(
        YamlNode::parse(run_heel({"claims", cache(name), "--format", "json"}).out, "out"));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(real_caches_test, NeedsRealCaches)

BOOST_AUTO_TEST_CASE(build_149_gives_the_37_pets_and_72_forms_of_the_answer_key) {
    const decoder::Claims claims = claims_of("b149");
    BOOST_CHECK_EQUAL(claims.pets.size(), 37);
    BOOST_CHECK_EQUAL(claims.count_forms(), 72);
    BOOST_CHECK_EQUAL(claims.other_followers.size(), 115 - 72);
    for (FactRow& row : facts("identity")) {
        const decoder::PetForm found = claims.find(row["item"]);
        BOOST_REQUIRE(found);
        BOOST_CHECK_EQUAL(std::to_string(raw(found.pet->item)), row["roster_item"]);
        CHECK_HAS(to_json(*found.form),
                  fmt::format(R"({{"follower":{},"twin":{},"status":"derived","metamorphosis":{}}})",
                              row["follower_npc"], row["twin_npc"], !row["metamorphosis_op"].empty()));
    }
}

BOOST_AUTO_TEST_CASE(the_shipped_claims_are_what_the_command_writes) {
    const Scratch scratch;
    BOOST_CHECK_EQUAL(run_heel({"claims", cache("b149"), "--write", scratch.path("claims.yaml")}).status, 0);
    BOOST_CHECK(read_file(scratch.path("claims.yaml")) == read_file(source_path("priv/claims.yaml")));
}

BOOST_AUTO_TEST_CASE(dump_reads_all_of_a_players_cache) {
    const auto lines = [](const std::string& kind) {
        const Finished dump = run_heel({"dump", kind, cache("b208-client"), "--format", "jsonl"});
        BOOST_CHECK(dump.status == 0 && is_utf8(dump.out));
        return std::ranges::count(dump.out, '\n');
    };
    BOOST_CHECK_EQUAL(lines("npc"), 11'855);
    BOOST_CHECK_EQUAL(lines("item"), 27'442);
    BOOST_CHECK_EQUAL(lines("enum"), 16'665 - 11'855);
    CHECK_HAS(run_heel({"dump", "npc", cache("b208-client"), "6724", "--format", "jsonl"}).json(),
              R"({"id":6724,"name":"Beaver","follower":true,"models":[29754]})");
}

BOOST_AUTO_TEST_CASE(the_shipped_rates_are_the_sourced_facts) {
    std::multiset<std::string> expected;
    for (FactRow& row : facts("skilling")) {
        expected.insert(join(
            std::vector{row["roster_item"], row["base"], row["sources"], row["basis"], row["level"]}, " "));
    }
    for (FactRow& row : facts("flat")) {
        expected.insert(
            join(std::vector{row["roster_item"], row["one_in"], row["sources"], row["basis"], std::string()},
                 " "));
    }
    const auto text = [](const json::value& value) {
        return value.is_null() ? "" : value.is_string() ? std::string(value.get_string()) : json_text(value);
    };
    const json::value listed = run_heel({"rates", "list", "--format", "json"}).json();
    std::multiset<std::string> shipped;
    for (const json::value& rate : listed.at("rates").as_array()) {
        std::vector<std::string> keys;
        for (const json::value& source : rate.at("sources").as_array()) {
            keys.push_back(text(source.at("key")));
        }
        shipped.insert(join(std::vector{text(rate.at("item")), text(rate.at("base")), join(keys, ";"),
                                        text(rate.at("basis")), text(rate.at("required_level"))},
                            " "));
    }
    BOOST_CHECK_EQUAL_COLLECTIONS(shipped.begin(), shipped.end(), expected.begin(), expected.end());
}

BOOST_AUTO_TEST_CASE(the_demo_runs_on_a_real_cache) {
    const Finished demo =
        Running({"env", "HEEL=" + heel_program(), source_path("scripts/demo"), cache("b149")}).finish();
    BOOST_CHECK_MESSAGE(demo.status == 0, demo.err);
    CHECK_CONTAINS(demo.out, "reclaims");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
