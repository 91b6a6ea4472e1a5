#include "tests/harness/made_cache.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

/// In a: a heron. In b: a beaver too. In c: the beaver's follower moves, its id is reused, and a cat comes.
/// In d: a new name for the beaver.
struct FourRevisions : Scratch {
    FourRevisions() {
        MadeCache made;
        const auto keep = [&](std::string_view name) {
            write_disk(*this, made.builder().containers(), name);
        };
        made.form(1, {"Heron"}).roster({1}).item(9, {"Hat", 9});
        keep("a");
        made.form(2, {"Beaver", 2}).roster({1, 2});
        keep("b");
        made.npc(102, {"Forester", 8}).follower(152, {"Beaver", 2}).form(3, {"Cat", 3});
        keep("c");
        made.item(2, {"Castor", 2}).npc(102, {"Woodsman", 8}).item(9, {"Cap", 9});
        keep("d");
    }

    Finished heel(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "-C", path(), heel_program()});
        return Running(words).finish();
    }
    json::value changes(const std::string& option, const std::string& subject) const {
        return heel({"history", "a", "b", "c", "d", "--format", "json", option, subject})
            .json()
            .at("changes");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(history_test, FourRevisions)

BOOST_AUTO_TEST_CASE(a_pet_is_followed_under_one_key_by_any_name_that_it_has_had) {
    for (const char* name : {"beaver", "Castor", "2"}) {
        CHECK_HAS(changes("--pet", name),
                  R"([{"revision":"b","kind":"pet_added","pet":"beaver","old":null,"new":2},
            {"revision":"c","kind":"follower_moved","old":102,"new":152},{"revision":"c","kind":"id_reused"},
            {"revision":"d","kind":"renamed","pet":"beaver","old":"Beaver","new":"Castor"}])");
    }
    CHECK_CONTAINS(heel({"history", "a", "d", "--pet", "heron"}).out,
                   "heron is item 1, with follower 101 and twin 201");
    CHECK_CONTAINS(heel({"history", "a", "d", "--pet", "herron"}).err, "did you mean \"heron\"");
}

BOOST_AUTO_TEST_CASE(an_id_is_followed_whatever_has_it) {
    CHECK_HAS(
        changes("--npc", "102"),
        R"([{"revision":"b","kind":"pet_added"},{"kind":"follower_moved"},{"kind":"id_reused","new":"Forester"},
        {"revision":"d","kind":"npc_renamed","pet":null,"npc":102,"old":"Forester","new":"Woodsman"}])");
    CHECK_HAS(changes("--item", "9"), R"([{"revision":"d","kind":"item_renamed","old":"Hat","new":"Cap"}])");
    CHECK_HAS(changes("--item", "3"),
              R"([{"revision":"c","kind":"other_follower_changed","npc":103},{"kind":"item_added"}])");
    CHECK_HAS(changes("--npc", "101"), "[]");
}

BOOST_AUTO_TEST_CASE(claims_files_stand_for_caches_and_pass_their_pins_on) {
    heel({"claims", "b", "--write", "b.yaml", "--pins",
          write("pins.yaml", "pins: [{item: 70, follower: 71, key: own}]")});
    CHECK_HAS(heel({"history", "b.yaml", "c", "--format", "json"}).json().at("changes"),
              R"([{"kind":"follower_moved"},{"kind":"id_reused"},{"kind":"other_follower_changed"}])");
}

BOOST_AUTO_TEST_CASE(many_revisions_come_out_in_the_order_given) {
    std::vector<std::string> words{"history", "--format", "json", "--pet", "beaver"};
    for (int round = 0; round < 30; ++round) {
        words.insert(words.end(), {"a", "b"});
    }
    const Finished finished = heel(words);
    const json::array all = finished.json().at("changes").as_array();
    BOOST_REQUIRE_EQUAL(all.size(), 59);
    for (std::size_t i = 0; i < all.size(); ++i) {
        CHECK_HAS(all[i], i % 2 == 0 ? R"({"revision":"b","kind":"pet_added"})"
                                     : R"({"revision":"a","kind":"pet_removed"})");
    }
    CHECK_CONTAINS(finished.err, "are they given oldest first?");
}

BOOST_AUTO_TEST_CASE(a_revision_that_cannot_be_read_is_named_and_stops_no_other) {
    const Finished finished = heel({"history", "a", "absent", "b", "--format", "json"});
    BOOST_CHECK_EQUAL(finished.status, 2);
    CHECK_HAS(finished.json(),
              R"({"changes":[{"revision":"b","kind":"pet_added"}],"unread":[{"revision":"absent"}]})");
    CHECK_CONTAINS(finished.err, "absent: cannot open");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
