#include "tests/simulation/simulation.hpp"

#include <iostream>

#include "tests/harness/database.hpp"

namespace heel::test {
namespace {

std::int64_t setting(const char* name, std::int64_t fallback) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoll(text) : fallback;
}

using simulation::Rewinds;

/// A run in which one of these never came about has shown too little.
void check_run(const std::string& rules, std::vector<std::string> expected, Rewinds rewinds = Rewinds::none) {
    const simulation::Plan plan{rules,
                                static_cast<std::uint64_t>(setting("HEEL_SIMULATION_SEED", 1)),
                                setting("HEEL_SIMULATION_REQUESTS", 20'000),
                                static_cast<std::size_t>(setting("HEEL_SIMULATION_PLAYERS", 24)),
                                static_cast<std::size_t>(setting("HEEL_SIMULATION_BURST", 10)),
                                rewinds};
    simulation::Counts counts = simulation::simulate(plan, fresh_database());
    std::cout << rules << ": " << json_text(to_json(counts)) << '\n';

    expected.insert(expected.end(),
                    {"game crashes", "heel crashes", "commits fail", "commits go unanswered",
                     "replies are lost", "already_applied", "pet_left", "pet_returned", "received",
                     "faults are contained", "internal_error", "bad_player", "bad_request", "staff_action",
                     "revoked", "staff erase", "staff rollback", "staff cancel"});
    if (rewinds == Rewinds::none) {
        expected.insert(expected.end(), {"evicted", "online_elsewhere", "unreadable"});
    }
    if (rewinds == Rewinds::database || rewinds == Rewinds::both) {
        expected.insert(expected.end(),
                        {"the database goes back", "ticks are refused as rewound", "restored at login"});
    }
    if (rewinds == Rewinds::saves || rewinds == Rewinds::both) {
        expected.emplace_back("a save goes back");
    }
    for (const std::string& kind : expected) {
        BOOST_CHECK_MESSAGE(counts[kind] > 0, kind << " never came about");
    }
}

const std::vector<std::string> of_custody{"box",
                                          "trade",
                                          "hide",
                                          "die",
                                          "adopted at login",
                                          "removed at login",
                                          "received at login",
                                          "revoked at login",
                                          "reclaimed at login",
                                          "take_item at login",
                                          "acknowledged",
                                          "charge",
                                          "replies cannot be paid",
                                          "replies after a death are discarded"};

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

BOOST_AUTO_TEST_CASE(osrs_recovers_when_the_database_goes_back) {
    check_run("osrs", of_custody, Rewinds::database);
}

BOOST_AUTO_TEST_CASE(osrs_recovers_when_the_saves_go_back) {
    check_run("osrs", of_custody, Rewinds::saves);
}

BOOST_AUTO_TEST_CASE(osrs_recovers_when_both_go_back) {
    check_run("osrs", of_custody, Rewinds::both);
}

BOOST_AUTO_TEST_CASE(the_auditor_catches_each_rule_of_custody_being_broken) {
    using enum simulation::Breach;
    for (const auto& [breach, finding] :
         std::map<simulation::Breach, std::string>{{removed_pet_is_reclaimable, "Probita's"},
                                                   {second_copy_is_taken, "items: "},
                                                   {repeated_gift_is_a_duplicate, "not handed over"},
                                                   {database_wins, "not handed over"},
                                                   {gift_is_not_repeated, "not handed over"},
                                                   {restore_is_not_repeated, "not handed over"},
                                                   {revoke_passes_over_items, "a revoke waits"},
                                                   {cancel_is_forgotten, "no revoke waits for"},
                                                   {unpaid_reply_is_applied, "the player has not got"},
                                                   {reply_after_death_is_applied, "the follower: "}}) {
        // A breach may first show by another of its effects, but it must be caught under every seed.
        std::string error;
        for (std::uint64_t seed = 1; seed <= 5 && error.find(finding) == std::string::npos; ++seed) {
            error = error_of([&, &breach = breach] {
                simulation::simulate({.rules = "osrs",
                                      .seed = seed,
                                      .requests = 100'000,
                                      .rewinds = Rewinds::both,
                                      .breach = breach},
                                     fresh_database());
            });
            CHECK_CONTAINS(error, "osrs, seed ");
        }
        CHECK_CONTAINS(error, finding);
    }
}

BOOST_AUTO_TEST_CASE(shop_recovers_when_both_go_back) {
    check_run("shop", {}, Rewinds::both);
}

BOOST_AUTO_TEST_CASE(taming_recovers_when_both_go_back) {
    check_run("taming", {}, Rewinds::both);
}

BOOST_AUTO_TEST_CASE(minis_recovers_when_the_database_goes_back) {
    check_run("minis", {}, Rewinds::database);
}

BOOST_AUTO_TEST_CASE(minis_recovers_when_the_saves_go_back) {
    check_run("minis", {}, Rewinds::saves);
}

BOOST_AUTO_TEST_CASE(minis_recovers_when_both_go_back) {
    check_run("minis", {"item_dropped at login", "item_removed at login"}, Rewinds::both);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
