#include "tests/simulation/simulation.hpp"

#include <iostream>

#include "tests/harness/database.hpp"

namespace heel::test {
namespace {

std::int64_t setting(const char* name, std::int64_t fallback) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoll(text) : fallback;
}

/// A run in which one of these never came about has shown too little.
void check_run(const std::string& rules, std::vector<std::string> expected) {
    const simulation::Plan plan{rules, static_cast<std::uint64_t>(setting("HEEL_SIMULATION_SEED", 1)),
                                setting("HEEL_SIMULATION_REQUESTS", 20'000),
                                static_cast<std::size_t>(setting("HEEL_SIMULATION_PLAYERS", 24)),
                                static_cast<std::size_t>(setting("HEEL_SIMULATION_BURST", 10))};
    std::map<std::string, std::int64_t> counts = simulation::simulate(plan, fresh_database());
    std::cout << rules << ": " << json_text(to_json(counts)) << '\n';
    expected.insert(expected.end(), {"game crashes", "heel crashes", "commits fail", "commits go unanswered",
                                     "replies are lost", "evicted", "online_elsewhere", "already_applied",
                                     "pet_left", "pet_returned", "received", "faults are contained",
                                     "internal_error", "unreadable", "bad_player", "bad_request"});
    for (const std::string& kind : expected) {
        BOOST_CHECK_MESSAGE(counts[kind] > 0, kind << " never came about");
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(simulation_test)

BOOST_AUTO_TEST_CASE(osrs_loses_and_doubles_nothing) {
    check_run("osrs", {"give_item", "take_item", "charge", "lost", "reclaimed", "duplicate", "no_room",
                       "need_state"});
}

BOOST_AUTO_TEST_CASE(shop_loses_and_doubles_nothing) {
    check_run("shop", {"charge", "lost", "needs_confirmation", "pet_attack"});
}

BOOST_AUTO_TEST_CASE(minis_loses_and_doubles_nothing) {
    check_run("minis",
              {"give_item", "take_item", "item_dropped", "not_there", "summoned", "dismissed", "lost"});
}

BOOST_AUTO_TEST_CASE(taming_loses_and_doubles_nothing) {
    check_run("taming",
              {"tamed", "lost", "battle_ended", "pay", "evolved", "egg_laid", "mounted", "item_in_use"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
