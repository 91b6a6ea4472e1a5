#include <random>

#include "support/text.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {
namespace {

using world::Tile;

/// The owner stands at (101, 100), and the beaver a tile behind.
struct Heeling : Game {
    Heeling() {
        join("a", {"beaver"});
        walk("a", 101, 100);
    }
};

Tile tile_of(const json::value& x, const json::value& y) {
    return {x.to_number<double>(), y.to_number<double>()};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(osrs_following_test, Heeling)

BOOST_AUTO_TEST_CASE(it_ends_a_tile_behind_and_stands_when_its_owner_does) {
    CHECK_HAS(walk("a", 102, 100).followers(), R"([{"x":101,"y":100,"move":"step"}])");
    CHECK_HAS(walk("a", 102, 101).followers(), R"([{"x":102,"y":100}])");
    CHECK_HAS(tick().followers(), "[]");
    CHECK_HAS(walk("a", 102, 100).followers(), R"([{"x":102,"y":101}])");
}

BOOST_AUTO_TEST_CASE(it_runs_round_the_corner_that_its_owner_did) {
    CHECK_HAS(walk("a", 102, 101, R"("via":[102,100])").followers(),
              R"([{"x":102,"y":100,"via":[101,100],"move":"step"}])");
    CHECK_HAS(tick().followers(), "[]");
}

BOOST_AUTO_TEST_CASE(a_second_entry_for_its_owner_does_not_turn_a_run_into_a_jump) {
    CHECK_HAS(report("a", R"("x":103,"via":[102,100])").report("a", R"("coins":4)").tick().followers(),
              R"([{"x":102}])");
}

BOOST_AUTO_TEST_CASE(it_takes_only_steps_that_its_owner_took) {
    std::mt19937 random(5);
    std::vector<Tile> way{{100, 100}, {101, 100}};
    const auto step = [&] {
        Tile next = way.back();
        while (next == way.back()) {
            next = {next.x + static_cast<int>(random() % 3) - 1, next.y + static_cast<int>(random() % 3) - 1};
        }
        return way.emplace_back(next);
    };
    for (int round = 0; round < 500; ++round) {
        const bool runs = random() % 2 == 0;
        const Tile first = step();
        const Tile last = runs ? step() : first;
        const json::value move =
            walk("a", last.x, last.y, runs ? fmt::format(R"("via":[{},{}])", first.x, first.y) : "")
                .followers()
                .at(0);
        BOOST_REQUIRE(move.at("move") == "step" &&
                      tile_of(move.at("x"), move.at("y")) == way[way.size() - 2]);
        BOOST_REQUIRE(!runs || tile_of(move.at("via").at(0), move.at("via").at(1)) == way[way.size() - 3]);
    }
}

BOOST_AUTO_TEST_CASE(after_a_jump_within_the_leash_it_walks_out_the_trail_and_is_then_replaced) {
    CHECK_HAS(walk("a", 115, 85).followers(), R"([{"x":101,"y":100,"move":"step"}])");
    CHECK_HAS(tick().followers(), R"([{"id":1,"x":115,"y":85,"move":"replace"}])");
    CHECK_HAS(tick().followers(), "[]");
}

BOOST_AUTO_TEST_CASE(past_the_leash_it_is_replaced_at_once) {
    CHECK_HAS(walk("a", 116, 100).followers(), R"([{"x":116,"y":100,"move":"replace"}])");
}

BOOST_AUTO_TEST_CASE(the_leash_is_a_setting) {
    Game game("leash: 3");
    game.join("a", {"beaver"});
    game.walk("a", 101, 100);
    CHECK_HAS(game.walk("a", 104, 100).followers(), R"([{"move":"replace"}])");
}

BOOST_AUTO_TEST_CASE(a_change_of_plane_or_instance_replaces_it) {
    CHECK_HAS(report("a", R"("plane":1)").tick().followers(), R"([{"x":101,"plane":1,"move":"replace"}])");
    CHECK_HAS(report("a", R"("instance":"raid-7")").tick().followers(),
              R"([{"instance":"raid-7","move":"replace"}])");
    const json::value left = report("a", R"("instance":null)").tick().followers();
    CHECK_HAS(left, R"([{"move":"replace"}])");
    BOOST_CHECK(!left.at(0).as_object().contains("instance"));
}

BOOST_AUTO_TEST_CASE(released_in_the_tick_of_a_teleport_it_is_with_its_owner) {
    ask("a", "pick_up");
    CHECK_HAS(send("a", "drop", R"("item":13322)").walk("a", 3000, 3000).followers(),
              R"([{"x":3000,"y":3000,"move":"spawn"}])");
}

BOOST_AUTO_TEST_CASE(call_brings_it) {
    CHECK_HAS(ask("a", "call").events(), R"([{"text":"Your follower is already close enough."}])");
    CHECK_HAS(send("a", "call").walk("a", 108, 100).followers(), R"([{"x":108,"y":100,"move":"replace"}])");
    BOOST_CHECK_EQUAL(send("a", "pick_up").ask("a", "call").summary(), "give_item refused:no_follower");
}

BOOST_AUTO_TEST_CASE(with_host_movement_the_game_steps_and_heel_keeps_the_leash) {
    Game game("movement: host");
    game.join("a", {"beaver"});
    CHECK_HAS(game.walk("a", 110, 100).followers(), "[]");
    CHECK_HAS(game.walk("a", 120, 100, R"("follower":{"x":105,"y":101,"plane":0})").followers(), "[]");
    BOOST_CHECK_EQUAL(game.followers().at(0).at("y"), 101);
    CHECK_HAS(game.walk("a", 121, 100).followers(), R"([{"move":"replace","x":121,"y":100}])");
    CHECK_HAS(game.walk("a", 121, 100, R"("plane":1)").followers(), R"([{"move":"replace","plane":1}])");
    game.restart();
    CHECK_HAS(game.walk("a", 121, 100, R"("plane":1,"follower":{"x":120,"y":100})").followers(),
              R"([{"move":"spawn","x":120}])");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
