// The floor goes back with the database, and each save that logs in brings its own moves forward again.

#include <random>

#include "service/rules/minis/profile.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {
namespace {

constexpr std::int64_t mini = 1001;

/// A world of `minis` whose players keep saves, and whose database can be restored without heel's noticing.
class Dungeon {
public:
    struct Save {
        std::int64_t applied = 0;
        json::value snapshot;
        std::int64_t minis = 0;
    };

    Dungeon() {
        restore(world::MemoryStore().save());
        for (const char* name : {"a", "b", "c"}) {
            log_in(name);
        }
    }

    std::string dump() const { return store_.save(); }

    void restore(const std::string& dumped) {
        store_ = world::MemoryStore::from_save(dumped);
        game_.emplace(fmt::format("rules: minis\n{}", Game::lucky), &store_);
        game_->reboot(fmt::format("run {}", ++runs_));
        game_->tick();
    }

    void log_in(const std::string& name) {
        play(name, "login",
             fmt::format(R"("applied":{},"snapshot":{})", saves[name].applied,
                         json_text(saves[name].snapshot)));
    }

    void kill(const std::string& name) { play(name, "kill", R"("enemy":"skeleton")"); }
    void drop(const std::string& name) { play(name, "drop", fmt::format(R"("item":{})", mini)); }
    void pick_up(const std::string& name) {
        play(name, "pick_up", fmt::format(R"("object":{})", floor().empty() ? 0 : floor().front()));
    }

    void play(const std::string& name, std::string_view type, std::string_view fields) {
        const Reply reply =
            game_->report(name, R"("x":0,"y":0,"floor":1,"free_slots":99)").ask(name, type, fields);
        Save& save = saves[name];
        for (const json::value& event : reply.events().as_array()) {
            if (event.as_object().contains("seq") && event.at("seq").as_int64() > save.applied) {
                save.applied = event.at("seq").as_int64();
                save.minis += event.at("type") == "give_item" ? 1 : event.at("type") == "take_item" ? -1 : 0;
            }
        }
        if (reply.body.as_object().contains("snapshots")) {
            save.snapshot = reply.body.at("snapshots").at(name);
        }
    }

    std::vector<std::int64_t> floor() {
        std::vector<std::int64_t> objects;
        for (const auto& [id, object] : game_->world().state().objects) {
            if (const auto* item = std::any_cast<minis::FloorItem>(&object)) {
                objects.push_back(item->object);
            }
        }
        std::ranges::sort(objects);
        return objects;
    }

    std::int64_t count_all() {
        return saves["a"].minis + saves["b"].minis + saves["c"].minis + std::ssize(floor());
    }
    json::value stored_pets(std::string_view name) { return game_->account(name).at("pets"); }

    std::map<std::string, Save> saves;

private:
    world::MemoryStore store_;
    std::optional<Game> game_;
    int runs_ = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(minis_rewind_test, Dungeon)

BOOST_AUTO_TEST_CASE(a_floor_item_goes_when_the_save_that_took_it_logs_in) {
    kill("a");
    kill("a");
    const std::string older = dump();
    pick_up("a");
    restore(older);
    BOOST_CHECK_EQUAL(floor().size(), 2);
    log_in("a");
    BOOST_CHECK_EQUAL(floor().size(), 1);
    BOOST_CHECK_EQUAL(saves["a"].minis, 1);
}

BOOST_AUTO_TEST_CASE(an_item_that_two_players_have_taken_stays_with_the_one_the_database_knows) {
    kill("a");
    const std::string older = dump();
    pick_up("a");
    restore(older);
    log_in("b");
    pick_up("b");
    log_in("a");
    BOOST_CHECK_EQUAL(saves["a"].minis, 0);
    BOOST_CHECK_EQUAL(count_all(), 1);
}

BOOST_AUTO_TEST_CASE(every_mini_is_there_once_whatever_the_moves_and_the_order_of_the_logins) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        std::mt19937 random(seed);
        Dungeon dungeon;
        std::array<std::string, 3> names{"a", "b", "c"};
        std::int64_t found = 0;
        std::string older;
        for (int move = 0; move < 30; ++move) {
            older = move == 10 ? dungeon.dump() : older;
            const auto deed = random() % 5;
            found += deed == 0 ? 1 : 0;
            std::invoke(deed == 0  ? &Dungeon::kill
                        : deed < 3 ? &Dungeon::pick_up
                                   : &Dungeon::drop,
                        dungeon, names.at(random() % 3));
        }
        dungeon.restore(older);
        std::ranges::shuffle(names, random);
        std::ranges::for_each(names, [&](const std::string& name) { dungeon.log_in(name); });
        BOOST_CHECK_EQUAL(dungeon.count_all(), found);
    }
}

BOOST_AUTO_TEST_CASE(a_save_that_the_log_cannot_bring_up_to_date_wins_and_takes_the_floor_back_with_it) {
    kill("a");
    const std::string older = dump();
    const Save unsaved = saves["a"];
    pick_up("a");
    play("a", "grant", R"("pet":"skeleton")");
    restore(older);
    log_in("a");
    saves["a"] = unsaved;
    log_in("a");
    CHECK_HAS(stored_pets("a"), "[]");
    BOOST_CHECK_EQUAL(floor().size(), 1);
}

BOOST_AUTO_TEST_CASE(a_save_from_a_branch_that_the_database_has_left_wins) {
    const std::string older = dump();
    const Save unsaved = saves["a"];
    play("a", "grant", R"("pet":"skeleton")");
    const Save with_mini = saves["a"];
    restore(older);
    saves["a"] = unsaved;
    log_in("a");
    kill("a");
    kill("a");
    saves["a"] = with_mini;
    log_in("a");
    CHECK_HAS(stored_pets("a"), R"([{"copies":1}])");
    BOOST_CHECK_EQUAL(saves["a"].minis, 1);
}

BOOST_AUTO_TEST_CASE(a_mini_that_one_save_took_and_an_older_one_bounced_is_not_doubled) {
    kill("a");
    const Save older = saves["a"];
    pick_up("a");
    const Save newer = saves["a"];

    saves["a"] = older;
    log_in("a");
    play("a", "bounce", fmt::format(R"("seq":{})", older.applied + 1));
    BOOST_REQUIRE_EQUAL(floor().size(), 1);
    saves["a"] = newer;
    log_in("a");
    BOOST_CHECK_EQUAL(saves["a"].minis, 1);
    BOOST_CHECK(floor().empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace heel::test
