#include <set>

#include <boost/tokenizer.hpp>

#include "decoder/claims/claims_file.hpp"
#include "decoder/definitions/definitions.hpp"
#include "decoder/pet_diff.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "tests/harness/every_pet.hpp"
#include "tests/harness/made_cache.hpp"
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

/// A real cache's definitions and internal names, for a test to change.
void copy_cache(std::string_view name, MadeCache& made,
                const std::function<void(int group, int id, cache::Bytes&)>& change) {
    const cache::Cache source(cache(name));
    for (const auto& [archive, group] : {std::pair(2, 8), {2, 9}, {2, 10}, {24, 0}, {24, 1}}) {
        const cache::Group files =
            source.lists(archive, group) ? source.group(archive, group) : cache::Group();
        for (const cache::File& file : files.files()) {
            cache::Bytes bytes(file.bytes.begin(), file.bytes.end());
            if (archive == 2) {
                change(group, file.id, bytes);
            }
            made.builder().put(archive, group, file.id, std::move(bytes));
        }
    }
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

BOOST_AUTO_TEST_CASE(todays_roster_is_read_with_the_opcodes_of_build_241) {
    MadeCache made;
    copy_cache("b240-spliced", made, [](int group, int id, cache::Bytes& bytes) {
        // Each recolour is its own id. Two pets with one colour would be real evidence that they belong
        // together.
        const cache::Bytes added =
            group == decoder::Item::group && id % 5 == 0   ? from_hex("a1 0002 3b23 3b24 fb")
            : group == decoder::Item::group && id % 7 == 0 ? from_hex(fmt::format("63 {:04x}", id))
            : group == decoder::Npc::group && id % 7 == 0
                ? from_hex(fmt::format("2a {:04x} 96 01 001e 01 001e", id))
                : cache::Bytes();
        bytes.insert(bytes.begin(), added.begin(), added.end());
    });
    const decoder::Claims claims = made.claims();
    BOOST_CHECK_EQUAL(claims.pets.size(), 71);
    BOOST_CHECK_EQUAL(claims.count_forms(), 182);
    BOOST_CHECK_GE(claims.count_forms(decoder::Status::derived), 176);
    for (FactRow& row : facts("today/identity")) {
        const decoder::PetForm found = claims.find(row["item"]);
        BOOST_REQUIRE(found);
        BOOST_CHECK_EQUAL(std::to_string(raw(found.pet->item)), row["roster_item"]);
        for (const auto& [link, right] :
             {std::pair(found.form->follower, row["follower_npc"]), {found.form->twin, row["twin_npc"]}}) {
            BOOST_CHECK_MESSAGE(!link || std::to_string(raw(*link)) == right, found.form->key);
        }
    }
    BOOST_CHECK(claims.find("nid").form->metamorphosis && claims.find("bran").form->metamorphosis);
}

BOOST_AUTO_TEST_CASE(without_its_form_enums_build_149_gives_the_same_forms) {
    MadeCache made;
    copy_cache("b149", made, [](int group, int id, cache::Bytes& bytes) {
        if (group == decoder::Enum::group && id != 985) {
            bytes = {0};
        }
    });
    BOOST_CHECK(decoder::diff_pets({claims_of("b149")}, {made.claims()}).empty());
}

BOOST_AUTO_TEST_CASE(each_cat_has_the_item_that_its_internal_name_says) {
    const cache::Cache named(cache("b240-spliced"));
    const decoder::Definitions<decoder::Npc> npcs(named);
    const decoder::Definitions<decoder::Item> items(named);
    for (const auto* name : {"b149", "b208-client", "b240-spliced"}) {
        int cats = 0;
        for (const decoder::OtherFollower& other : claims_of(name).other_followers) {
            const std::string npc =
                replace_all(replace_all(npcs.internal_name(raw(other.npc)), "pet1", ""), "pet", "");
            if (npc.find("cat") != std::string::npos || npc.starts_with("kitten")) {
                BOOST_REQUIRE_MESSAGE(other.item, npc);
                BOOST_CHECK_EQUAL(replace_all(items.internal_name(raw(*other.item)), "object", ""), npc);
                ++cats;
            }
        }
        BOOST_CHECK_EQUAL(cats, 36);
    }
}

BOOST_AUTO_TEST_CASE(the_claims_file_of_release_1_0_0_is_up_to_date_with_build_149) {
    // That release kept the claims of its sample, which has build 149's ids.
    const Finished checked =
        run_heel({"claims", cache("b149"), "--check", source_path("tests/releases/1.0.0/claims.yaml")});
    BOOST_CHECK_MESSAGE(checked.status == 0, checked.out);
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

BOOST_AUTO_TEST_CASE(every_cache_has_the_layout_dialect_and_counts_that_it_should) {
    const std::map<std::string, std::string> expected{
        {"b140", R"({"layout":"OpenRS2 flat files","npcs":7671,"items":21264,"followers":109,"roster":35})"},
        {"b154", R"({"layout":"RuneLite flatcache","npcs":7848,"items":21693,"followers":116,"roster":38})"},
        {"b208-client", R"({"layout":"disk","dialect":"before build 210","followers":179,"roster":51})"},
        {"b220-spliced", R"({"dialect":"build 220 or later","npcs":12765,"followers":204})"},
        {"b233-synthetic", R"({"dialect":"build 220 or later","followers":204})"}};
    for (const auto& [name, info] : expected) {
        CHECK_HAS(run_heel({"cache", "info", cache(name), "--format", "json"}).json(), info);
        BOOST_CHECK_EQUAL(run_heel({"cache", "verify", cache(name)}).status, 0);
    }
    CHECK_CONTAINS(run_heel({"cache", "info", cache("b220-spliced"), "--build", "208"}).err,
                   "archive 2, group 9: NPC ");
    for (const auto* kind : {"param", "struct"}) {
        BOOST_CHECK_EQUAL(run_heel({"dump", kind, cache("b208-client")}).status, 0);
    }
}

BOOST_AUTO_TEST_CASE(every_form_resolves_and_keeps_its_key_and_ids_up_to_build_208) {
    const decoder::Claims later = claims_of("b208-client");
    BOOST_CHECK_EQUAL(later.pets.size(), 51);
    BOOST_CHECK_EQUAL(later.count_forms(), 134);
    BOOST_CHECK_EQUAL(later.count_forms(decoder::Status::derived), 134);
    BOOST_CHECK_EQUAL(
        std::ranges::count_if(later.pets, [](const decoder::Pet& pet) { return pet.forms.size() > 1; }), 25);
    CHECK_HAS(to_json(*later.find("22748").form), R"({"follower":8493,"twin":8518})");
    for (const auto* name : {"b140", "b149", "b154"}) {
        for (const decoder::Pet& pet : claims_of(name).pets) {
            for (const decoder::Form& form : pet.forms) {
                const decoder::Form* then = later.find(form.item).form;
                BOOST_CHECK_MESSAGE(
                    then != nullptr && then->key == form.key && then->follower == form.follower, form.key);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(diff_sees_the_beaver_move_and_takes_draw_order_for_no_follower) {
    const Finished moved =
        run_heel({"diff", cache("b208-client"), cache("b220-spliced"), "--format", "json"});
    BOOST_CHECK_EQUAL(moved.status, 1);
    CHECK_HAS(moved.json().at("changes").at(0),
              R"({"kind":"follower_moved","pet":"beaver","old":6724,"new":12181})");
    CHECK_HAS(moved.json().at("changes").at(3), R"({"kind":"id_reused","pet":"beaver","old":6717})");
    BOOST_CHECK_EQUAL(run_heel({"diff", cache("b220-spliced"), cache("b233-synthetic")}).status, 0);
}

BOOST_AUTO_TEST_CASE(check_knows_the_beavers_twin) {
    const Finished checked = run_heel({"check", cache("b149"), source_path("examples/pet-table.csv")});
    CHECK_CONTAINS(checked.out, "that is the twin; the follower is 6724");
    CHECK_CONTAINS(checked.out, "not a pet item");
}

BOOST_AUTO_TEST_CASE(each_sourced_fact_of_2017_is_a_shipped_rate) {
    const auto text = [](const json::value& value) { return value.is_null() ? "" : json_text(value); };
    json::array shipped =
        run_heel({"rates", "list", "--era", "classic", "--format", "json"}).json().at("rates").as_array();
    std::vector<FactRow> rows = facts("skilling");
    for (FactRow& row : facts("flat")) {
        row["base"] = row["one_in"];
        rows.push_back(row);
    }
    std::vector<std::string> not_shipped;
    for (FactRow& row : rows) {
        auto* const match = std::ranges::find_if(shipped, [&](const json::value& rate) {
            const auto is_cited = [&](const std::string& key) {
                return key.empty() ||
                       std::ranges::any_of(rate.at("sources").as_array(), [&](const json::value& source) {
                           return source.at("key").as_string() == key;
                       });
            };
            return text(rate.at("item")) == row["roster_item"] && text(rate.at("base")) == row["base"] &&
                   (row["level"].empty() || text(rate.at("required_level")) == row["level"]) &&
                   std::ranges::all_of(split(row["sources"], ';'), is_cited);
        });
        if (match == shipped.end()) {
            not_shipped.push_back(row["pet"] + ": " + row["action"]);
        } else {
            shipped.erase(match);
        }
    }
    BOOST_CHECK_EQUAL(join(not_shipped, "; "), "");
}

BOOST_AUTO_TEST_CASE(the_demo_runs_on_a_real_cache) {
    const Finished demo =
        Running({"env", "HEEL=" + heel_program(), source_path("scripts/demo"), cache("b149")}).finish();
    BOOST_CHECK_MESSAGE(demo.status == 0, demo.err);
    CHECK_CONTAINS(demo.out, "reclaims");
}

BOOST_AUTO_TEST_CASE(init_writes_a_world_for_build_208_in_which_all_51_pets_are_played) {
    const Scratch scratch;
    const Finished init = run_heel({"init", cache("b208-client"), scratch.path()});
    CHECK_CONTAINS(init.out, "with era 2023-01-10");
    BOOST_CHECK(init.err.find("nothing can drop") == std::string::npos);
    const std::string claims = scratch.path("claims.yaml");
    Game game(replaced(read_file(scratch.path("world.yaml")), "claims.yaml", claims) +
              std::string(Game::lucky));
    BOOST_CHECK_EQUAL(decoder::read_claims(YamlNode::load(claims)).pets.size(), 51);
    play_every_pet(game, decoder::read_claims(YamlNode::load(claims)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
