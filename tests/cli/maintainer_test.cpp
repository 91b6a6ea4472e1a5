#include "support/files.hpp"
#include "tests/harness/made_cache.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

/// Two revisions that start out alike: a heron (1, 101, 201) and a beaver (2, 102, 202).
struct Revisions : Scratch {
    Revisions() {
        for (MadeCache* made : {&older, &newer}) {
            made->form(1, {"Heron"}).form(2, {"Beaver", 2}).roster({1, 2});
        }
    }

    static Finished heel(std::vector<std::string> arguments, const std::vector<std::string>& more) {
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run_heel(std::move(arguments));
    }
    Finished claims(const std::vector<std::string>& options) const {
        return heel({"claims", newer.path()}, options);
    }
    Finished diff(const std::vector<std::string>& options = {"--format", "json"}) const {
        return heel({"diff", older.path(), newer.path()}, options);
    }
    static json::value heron(const Finished& finished) {
        return finished.json().at("pets").at(0).at("forms").at(0);
    }
    Finished pinned(std::string_view pin) const {
        return claims({"--pins", write("pins.yaml", fmt::format("pins: [{{{}}}]", pin)), "--format", "json"});
    }

    MadeCache older;
    MadeCache newer;
    std::string file = path("claims.yaml");
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(maintainer_test, Revisions)

BOOST_AUTO_TEST_CASE(explain_gives_each_candidate_its_verdict) {
    newer.follower(50, {"Heron", 9}).follower(51, {"Blue heron", 8});
    const json::value verdicts =
        claims({"--explain", "heron", "--format", "json"}).json().at("forms").at(0).at("followers");
    CHECK_HAS(
        verdicts,
        R"([{"npc":101,"won":true},{"npc":50,"reason":"101 has more in common"},{"npc":51,"reason":"too little in common"}])");
    newer.follower(50, {"Heron"});
    CHECK_CONTAINS(claims({"--explain", "1"}).out, "lost: nothing settles it against 101");
}

BOOST_AUTO_TEST_CASE(internal_names_show_in_dumps_and_settle_a_tie) {
    newer.follower(50, {"Heron"}).twin(51, {"Heron"});
    for (const auto& [group, id, name] :
         {std::tuple(0, 1, "skillpetfish"), std::tuple(1, 50, "skillpet_fish"),
          std::tuple(1, 51, "poh_skillpet_fish")}) {
        newer.builder().put(24, group, id, cache::ByteWriter().append(cache::as_bytes(name)).bytes());
    }
    CHECK_HAS(heron(claims({"--format", "json"})), R"({"follower":50,"twin":51,"status":"derived"})");
    CHECK_HAS(run_heel({"dump", "npc", newer.path(), "skillpet_fish", "--format", "json"}).json(),
              R"([{"id":50,"internal_name":"skillpet_fish"}])");
}

BOOST_AUTO_TEST_CASE(a_pin_settles_a_tie_and_survives_regeneration) {
    newer.follower(50, {"Heron"});
    CHECK_HAS(heron(pinned("item: 1, follower: 50")),
              R"({"follower":50,"status":"ambiguous","candidates":[201]})");
    const Finished both = pinned("item: 1, follower: 50, twin: 201");
    CHECK_HAS(heron(both), R"({"follower":50,"twin":201,"status":"pinned"})");
    BOOST_CHECK_EQUAL(both.err, "");

    claims({"--pins", path("pins.yaml"), "--write", file});
    const std::string first = read_file(file);
    CHECK_CONTAINS(claims({"--write", file}).err, "1 pinned");
    BOOST_CHECK_EQUAL(read_file(file), first);
    BOOST_CHECK_EQUAL(claims({"--check", file}).status, 0);
    BOOST_CHECK_EQUAL(run_heel({"diff", file, newer.path()}).status, 0);
}

BOOST_AUTO_TEST_CASE(a_stale_pin_is_warned_of_and_not_used) {
    newer.follower(60, {"Cat", 9});
    for (const auto& [pin, warning] :
         {std::pair("item: 7, follower: 101", "no pet's item"),
          std::pair("item: 1, follower: 201", "no NPC 201 with the follower flag"),
          std::pair("item: 1, follower: 60", "NPC 60 is now \"Cat\""),
          std::pair("item: 1, follower: 102", "gives NPC 102 to item 2"),
          std::pair("item: 1, twin: 101", "no NPC 101 with Pick-up"),
          std::pair("item: 1, follower: 101", "is not needed")}) {
        const Finished finished = pinned(pin);
        CHECK_CONTAINS(finished.err, warning);
        CHECK_HAS(heron(finished), R"({"follower":101,"twin":201,"status":"derived"})");
    }
    CHECK_CONTAINS(diff({"--pins", path("pins.yaml")}).err, "is not needed");
    CHECK_CONTAINS(pinned("item: 1, folower: 5").err, "pins.yaml:1: unknown key \"folower\"");
}

BOOST_AUTO_TEST_CASE(write_keeps_keys_and_never_replaces_a_file_with_less) {
    claims({"--write", file});
    newer.form(2, {"Castor", 2});
    const Finished stale = claims({"--check", file});
    BOOST_CHECK_EQUAL(stale.status, 1);
    CHECK_CONTAINS(stale.out, R"(item 2 was "Beaver" and is "Castor")");
    claims({"--write", file});
    const std::string kept = read_file(file);
    CHECK_CONTAINS(kept, "key: beaver\n    name: Castor");

    newer.put(9, 7, {200});
    BOOST_CHECK_EQUAL(claims({"--write", file}).status, 2);
    BOOST_CHECK_EQUAL(read_file(file), kept);
    CHECK_CONTAINS(run_heel({"claims", older.path(), "--write", write("notes.txt", "mine")}).err,
                   "will not overwrite");
}

BOOST_AUTO_TEST_CASE(diff_reports_every_kind_of_change_by_pet) {
    older.form(3, {"Mole", 3}).form(4, {"Heron", 4}).item_enum(9, {1, 4}).roster({1, 2, 3});
    newer.form(5, {"Herbi", 5})
        .form(6, {"Heron", 6})
        .item_enum(9, {1, 6})
        .roster({1, 2, 5})
        .item(1, {"Grey heron"});
    newer.npc(102, {"Forester", 9})
        .follower(152, {"Beaver", 2})
        .npc(202, {"Beaver", 2})
        .twin(252, {"Beaver", 2});
    CHECK_HAS(diff().json(), R"({"changes":[
        {"kind":"follower_moved","pet":"beaver","old":102,"new":152},{"kind":"id_reused","old":102,"new":"Forester"},
        {"kind":"twin_moved","old":202,"new":252},{"kind":"pet_added","pet":"herbi","new":5},
        {"kind":"renamed","pet":"heron","old":"Heron","new":"Grey heron"},{"kind":"form_removed","old":4},{"kind":"form_added","new":6},
        {"kind":"pet_removed","pet":"mole"}]})");
    CHECK_CONTAINS(diff({"--format", "markdown"}).out,
                   "| beaver | beaver | follower\\_moved | follower was 102 and is 152 |");
}

BOOST_AUTO_TEST_CASE(fail_on_picks_what_fails_a_build) {
    BOOST_CHECK_EQUAL(diff().status, 0);
    newer.form(5, {"Herbi", 5}).roster({1, 2, 5});
    BOOST_CHECK_EQUAL(diff().status, 1);
    BOOST_CHECK_EQUAL(diff({"--fail-on", "pet_removed,follower_moved"}).status, 0);
    BOOST_CHECK_EQUAL(diff({"--fail-on", "id_reused,pet_added"}).status, 1);
    BOOST_CHECK_EQUAL(diff({"--scope", "all", "--fail-on", "definition_removed"}).status, 0);
    CHECK_CONTAINS(diff({"--fail-on", "pet_aded"}).err, "did you mean \"pet_added\"?");
}

BOOST_AUTO_TEST_CASE(scope_all_goes_field_by_field_and_a_moved_opcode_is_no_change) {
    older.put(9, 5, from_hex("0c 02 01 01 0007 6f 66 0005 00"))
        .put(34, 1, from_hex("f9 01 00 000001 00000001 00"))
        .put(11, 1, from_hex("01 69 04 00"));
    newer.put(9, 5, from_hex("66 01 01b8 06 7a 3d 01 00000007 0c 02 00"))
        .put(34, 1, from_hex("f9 01 00 000001 00000002 00"));
    newer.put(11, 1, from_hex("04 01 69 00")).put(11, 2, from_hex("08 01 05 6100 00"));
    newer.npc(101, {"Heron"}, "20 5069636b2d757000 7a")
        .npc(102, {"Beaver", 2}, "20 5069636b2d757000 7a 0c 03");
    CHECK_HAS(diff({"--scope", "all", "--format", "json"}).json(),
              R"({"changes":[],"not_compared":[],"definitions":[
        {"type":"npc","id":102,"change":"changed","fields":{"size":[1,3]}},{"type":"param","id":2,"change":"added"},
        {"type":"struct","id":1,"fields":{"params":[{"1":1},{"1":2}]}}]})");
    CHECK_HAS(run_heel({"dump", "param", newer.path(), "--format", "json"}).json(),
              R"([{"type":"i","auto_disable":false},{"type_id":1,"default":"a"}])");
}

BOOST_AUTO_TEST_CASE(a_partial_read_is_trouble_and_never_no_changes_or_all_removed) {
    older.put(34, 1, {0});
    CHECK_HAS(diff({"--scope", "all", "--format", "json"}).json(),
              R"({"definitions":[],"not_compared":["structs"]})");
    for (const int group : {8, 9, 10, 34}) {
        auto containers = older.builder().containers();
        containers.erase({2, group});
        const Finished finished = run_heel(
            {"diff", older.path(), write_disk(*this, containers, std::to_string(group)), "--scope", "all"});
        BOOST_CHECK(finished.status == 2 && finished.out.empty());
        CHECK_CONTAINS(finished.err, fmt::format("archive 2, group {}: not stored", group));
    }
}

BOOST_AUTO_TEST_CASE(cat_and_verify_show_bytes_and_their_health) {
    newer.put(9, 5, {0x5D, 0});
    auto containers = newer.builder().containers(cache::Compression::none);
    BOOST_CHECK_EQUAL(run_heel({"cache", "cat", newer.path(), "2", "9", "5"}).out, std::string("\x5D\0", 2));
    BOOST_CHECK_EQUAL(run_heel({"cache", "verify", newer.path()}).status, 0);
    containers[{2, 9}].back() ^= 2;
    BOOST_CHECK_EQUAL(run_heel({"cache", "verify", write_disk(*this, containers)}).status, 1);
    BOOST_CHECK_EQUAL(run_heel({"cache", "cat", path("cache"), "2", "9"}).status, 2);
    BOOST_CHECK_EQUAL(run_heel({"cache", "cat", path("cache"), "255", "2"}).out.at(0), 7);
    containers.erase({255, 2});
    BOOST_CHECK(run_heel({"cache", "cat", write_disk(*this, containers, "bare"), "2", "9", "--raw"}).out ==
                cache::as_text(containers[{2, 9}]));
    BOOST_CHECK_EQUAL(run_heel({"cache", "verify", path("bare")}).status, 2);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
