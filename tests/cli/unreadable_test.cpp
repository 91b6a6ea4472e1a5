// Update day: a cache has definitions that this release cannot read.
#include "cache/container.hpp"
#include "decoder/claims/claims_file.hpp"
#include "support/files.hpp"
#include "tests/harness/made_cache.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

/// A heron (1, 101, 201) and a beaver (2, 102, 202), as they were and after the update.
struct UpdateDay : Scratch {
    UpdateDay() {
        for (MadeCache* made : {&before, &after}) {
            made->form(1, {"Heron"}).form(2, {"Beaver", 2}).roster({1, 2});
        }
    }

    Finished claims(std::vector<std::string> options = {}) const {
        options.insert(options.begin(), {"claims", after.path(), "--format", "json"});
        return run_heel(options);
    }
    static json::value form(const Finished& finished, std::size_t pet) {
        return finished.json().at("pets").at(pet).at("forms").at(0);
    }
    void give_the_herons_follower(std::string_view opcode) {
        after.npc(101, {"Heron"}, fmt::format("{} 20 5069636b2d757000 6f", opcode));
    }

    MadeCache before;
    MadeCache after;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(unreadable_test, UpdateDay)

BOOST_AUTO_TEST_CASE(a_definition_that_the_answer_does_not_need_is_a_warning) {
    after.item(30000, {"Donor hat"}, "f0 01").put(8, 7, from_hex("c8 00"));
    const std::string cache = after.path();
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"claims", cache},
          {"dump", "item", cache, "1"},
          {"dump", "item", cache, "heron"},
          {"cache", "info", cache},
          {"diff", before.path(), cache},
          {"history", before.path(), cache},
          {"check", cache, write("t.csv", "item,npc\n1,101\n2,102\n")}}) {
        const Finished finished = run_heel(command);
        BOOST_CHECK_MESSAGE(finished.status == 0, finished.err);
        CHECK_CONTAINS(finished.err, "item 30000: unknown opcode 240 at offset 14; going on without it");
    }
    BOOST_CHECK_EQUAL(claims().out, run_heel({"claims", before.path(), "--format", "json"}).out);
    CHECK_HAS(run_heel({"cache", "info", cache, "--format", "json"}).json(),
              R"({"unreadable":{"items":[30000],"enums":[7]}})");
}

BOOST_AUTO_TEST_CASE(stale_internal_names_are_a_warning) {
    after.builder().put(24, 0, 1, {'h'});
    auto containers = after.builder().containers(cache::Compression::none);
    containers[{24, 0}].back() ^= 1;
    const Finished finished = run_heel({"claims", write_disk(*this, containers)});
    BOOST_CHECK_EQUAL(finished.status, 0);
    CHECK_CONTAINS(finished.err, "going on without the internal names of items");
}

BOOST_AUTO_TEST_CASE(a_definition_that_may_be_a_pets_is_an_error_that_gives_both_ways_on) {
    const auto check_refused = [&](std::string_view advice) {
        const Finished finished = claims();
        BOOST_CHECK(finished.status == 2 && finished.out.empty());
        CHECK_CONTAINS(finished.err, advice);
        CHECK_CONTAINS(finished.err, "--skip-unreadable");
    };
    after.put(8, 9, from_hex("02 4f c8 06 0002 00000000 00000001 00000001 00000005 00"));
    check_refused("it may list the forms of item 1. Give --opcode enum:200=OPERANDS");
    after.put(8, 9, {0}).item(5, {"Heron", 5}, "f0 01").follower(50, {"Heron", 5});
    check_refused("it may be another form of item 1. Give --opcode item:240=OPERANDS");
    after.item(2, {"Beaver", 2}, "f0 01");
    check_refused("item 2: unknown opcode 240 at offset 11; enum 985 lists it with the pets");
    after.put(8, 985, from_hex("c8 00"));
    check_refused("that is the roster");
    give_the_herons_follower("c8 e0e1e2");
    check_refused("--opcode npc:200=OPERANDS to step over the opcode (the bytes would fit u24");
}

BOOST_AUTO_TEST_CASE(a_described_opcode_is_stepped_over_and_shown) {
    for (const auto& [operands, bytes] : {std::pair("none", ""),
                                          {"u16", "e0e1"},
                                          {"list16", "0002 e0e1 e2e3"},
                                          {"U8, str", "e0 e100"},
                                          {"big,small", "80e0e1e2 7f"},
                                          {"list8(u8,list8(i32))", "01 e0 01 e1e2e3e4"},
                                          {"params", "01 00 000001 e0e1e2e3"}}) {
        give_the_herons_follower(fmt::format("c8 {}", bytes));
        const Finished finished = claims({"--opcode", fmt::format("npc:200={}", operands)});
        BOOST_CHECK_EQUAL(finished.err, "");
        CHECK_HAS(form(finished, 0), R"({"follower":101,"status":"derived"})");
    }
    CHECK_HAS(run_heel({"dump", "npc", after.path(), "101", "102", "--opcode", "npc:200=params", "--format",
                        "json"})
                  .json(),
              R"([{"opcode_200":"0100000001e0e1e2e3"},{"opcode_200":null}])");
}

BOOST_AUTO_TEST_CASE(describing_a_known_opcode_keeps_its_field_unless_the_length_differs) {
    const auto dumped = [&](const std::string& description) {
        return run_heel({"dump", "npc", after.path(), "101", "--opcode", description, "--format", "jsonl"})
            .json();
    };
    give_the_herons_follower("2a 0007");
    CHECK_HAS(dumped("npc:42=u16"), R"({"whole_recolour":7,"opcode_42":null,"follower":true})");
    give_the_herons_follower("2a 00000007");
    CHECK_HAS(dumped("npc:42=i32"), R"({"whole_recolour":null,"opcode_42":"00000007","follower":true})");
}

BOOST_AUTO_TEST_CASE(a_wrong_description_is_refused_with_its_cause) {
    for (const auto& [text, cause] : {std::pair("42=u16", "expected KIND:OPCODE=OPERANDS"),
                                      {"npcs:42=u16", "did you mean \"npc\""},
                                      {"npc:0=u8", "from 1 to 255"},
                                      {"npc:42=u17", "an operand must be one of"},
                                      {"npc:42=list8(u8", "not closed"},
                                      {"npc:42=u8 u8", "expected a comma"}}) {
        CHECK_CONTAINS(claims({"--opcode", text}).err, cause);
    }
    CHECK_CONTAINS(claims({"--opcode", "npc:9=u8", "--opcode", "NPC:9=u16"}).err, "npc:9 is given twice");
}

BOOST_AUTO_TEST_CASE(what_is_skipped_is_named_in_every_result) {
    give_the_herons_follower("c8 01");
    after.item(2, {"Beaver", 2}, "f0 01");
    const std::string file = path("claims.yaml");
    const Finished finished = claims({"--skip-unreadable", "--write", file});
    CHECK_HAS(finished.json(), R"({"skipped":{"npcs":[101],"items":[2],"enums":[]}})");
    CHECK_HAS(form(finished, 1), R"({"key":"beaver","follower":null,"status":"ambiguous"})");
    CHECK_CONTAINS(decoder::read_claims(YamlNode::load(file)).warnings().front(),
                   "left out NPC 101 and item 2");

    const std::string cache = after.path();
    for (std::vector<std::string> command : {std::vector<std::string>{"claims", cache},
                                             {"claims", cache, "--format", "java"},
                                             {"claims", cache, "--check", file},
                                             {"cache", "info", cache},
                                             {"diff", before.path(), cache},
                                             {"diff", before.path(), file},
                                             {"history", before.path(), cache},
                                             {"check", cache, write("t.csv", "item,npc\n1,101\n2,102\n")}}) {
        command.emplace_back("--skip-unreadable");
        CHECK_CONTAINS(run_heel(command).out, "left out NPC 101 and item 2");
    }
    CHECK_HAS(run_heel({"check", cache, path("t.csv"), "--skip-unreadable", "--format", "json"})
                  .json()
                  .at("findings"),
              R"([{"kind":"unverified"},{"kind":"unverified"}])");
    BOOST_CHECK_EQUAL(run_heel({"claims", before.path(), "--check", file}).status, 1);
}

BOOST_AUTO_TEST_CASE(a_skipped_follower_is_not_replaced_by_a_worse_one) {
    give_the_herons_follower("c8 01");
    after.follower(50, {"Heron", 9});
    const json::value heron = form(claims({"--skip-unreadable"}), 0);
    CHECK_HAS(heron, R"({"follower":null,"candidates":[50]})");
    CHECK_CONTAINS(json_text(heron), "it may be NPC 101, which could not be read");
}

BOOST_AUTO_TEST_CASE(a_skipped_follower_leaves_an_unlisted_form_ambiguous_and_a_cats_item_is_needed) {
    after.item(3, {"Heron", 3}).npc(103, {"Heron", 3}, "c8 01");
    CHECK_HAS(claims({"--skip-unreadable"}).json().at("pets").at(0).at("forms"),
              R"([{"follower":101},{"item":3,"status":"ambiguous"}])");
    after.follower(103, {"Heron", 3}).follower(50, {"Cat", 5}).item(5, {"Pet cat", 5}, "f0 01");
    CHECK_CONTAINS(claims().err, "it may be the item of a follower off the roster");
}

BOOST_AUTO_TEST_CASE(a_dump_or_a_full_diff_needs_the_definitions_that_it_shows) {
    after.item(7, {"Hat"}, "f0 01");
    const std::string cache = after.path();
    BOOST_CHECK_EQUAL(run_heel({"dump", "item", cache}).status, 2);
    BOOST_CHECK_EQUAL(run_heel({"dump", "item", cache, "hat"}).status, 2);
    CHECK_HAS(run_heel({"dump", "item", cache, "7", "--skip-unreadable", "--format", "json"}).json(),
              R"([{"id":7,"unreadable":"unknown opcode 240 at offset 8"}])");
    BOOST_CHECK_EQUAL(run_heel({"diff", before.path(), cache, "--scope", "all"}).status, 2);
    CHECK_CONTAINS(run_heel({"diff", before.path(), cache, "--scope", "all", "--skip-unreadable"}).out,
                   "could not be read: item 7");
    BOOST_CHECK_EQUAL(run_heel({"diff", cache, cache, "--scope", "all"}).status, 0);
}

BOOST_AUTO_TEST_CASE(an_encrypted_group_is_not_blamed_on_a_limit) {
    for (const auto compression :
         {cache::Compression::gzip, cache::Compression::bzip2, cache::Compression::lzma}) {
        cache::Bytes stored = cache::pack_container(compression, cache::as_bytes("a map"));
        std::ranges::for_each(std::span(stored).subspan(5), [](std::uint8_t& byte) { byte ^= 0xA7; });
        CHECK_FAILS(cache::Container(stored).unpack(), "may be encrypted");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
