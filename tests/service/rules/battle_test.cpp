#include "priv/built_in.hpp"
#include "service/rules/taming/battle/damage.hpp"
#include "service/rules/taming/roster.hpp"
#include "tests/harness/check.hpp"

namespace heel::test {
namespace {

using battle::Battler;
using battle::Choice;
using battle::Status;

/// Two sturdy battlers, of whom the first is the quicker.
struct Arena {
    Arena() {
        rules.abilities = {{"hit", {.type = "plain", .power = 40}},
                           {"idle", {.category = battle::Category::status}}};
        fight = battle::Battle::between({{{battler(200), battler(200)}, {battler(100), battler(100)}}}, 1);
    }

    static Battler battler(int speed) {
        return {.level = 50,
                .types = {"soft"},
                .stats = {16'000, 100, 100, 100, 100, speed},
                .hp = 16'000,
                .abilities = {{"hit", 9999}, {"idle", 9999}}};
    }
    Battler& at(int side, int member = 0) { return fight.sides.at(side).team.at(member); }

    /// "0 used hit, 1 damaged".
    std::string play(const Choice& first = hit, const Choice& second = idle) {
        std::string log;
        for (const battle::Happening& happening : play_turn(rules, fight, {{{first}, {second}}}, dice)) {
            log += fmt::format("{} {} {}, ", happening.side,
                               boost::describe::enum_to_string(happening.what, ""), happening.detail);
        }
        return log;
    }
    int times_in_1000(std::string_view part, const std::function<void()>& before = [] {}) {
        int times = 0;
        for (int i = 0; i < 1000; ++i) {
            fight.turns = 0;
            at(0).hp = at(1).hp = 16'000;
            before();
            times += play().find(part) != std::string::npos ? 1 : 0;
        }
        return times;
    }

    static inline const Choice hit{Choice::Kind::ability, 0};
    static inline const Choice idle{Choice::Kind::ability, 1};
    battle::Rulebook rules;
    battle::Battle fight;
    rates::Dice dice{rates::Secret::from_seed(1), {}};
};

std::vector<Battler> random_team(const taming::Content& content, rates::Dice& dice) {
    std::vector<Battler> team(1 + dice.below(3));
    for (Battler& battler : team) {
        const taming::Species& species =
            std::next(content.species.begin(), static_cast<int>(dice.below(content.species.size())))->second;
        const taming::Pet pet = new_pet(content, species, 1 + static_cast<int>(dice.below(100)), dice);
        battler = {0,
                   species.key,
                   pet.level,
                   species.types,
                   pet.stats(species),
                   pet.stats(species)[battle::hp],
                   pet.abilities};
        for (battle::Known& known : battler.abilities) {
            known.second = static_cast<int>(dice.below(known.second + 1));
        }
    }
    return team;
}

battle::Choices random_choices(const battle::Rulebook& rules, const battle::Battle& fight, int index,
                               rates::Dice& dice) {
    const battle::Side& side = fight.sides.at(index);
    battle::Choices choices(side.slots.size());
    for (int slot = 0; slot < std::ssize(choices); ++slot) {
        const Choice odd{dice.roll(2) ? Choice::Kind::change : Choice::Kind::item,
                         static_cast<int>(dice.below(3)), 0, battle::Remedy{{}, 20, true}};
        if (side.in_slot(slot) != nullptr) {
            choices[slot] = dice.roll(8) && objection(rules, side, slot, odd, choices).empty()
                                ? odd
                                : auto_choice(
                                      rules, fight, index, slot,
                                      [](const Battler&, const std::string&) { return 1; }, dice);
        }
    }
    return choices;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(battle_test, Arena)

BOOST_AUTO_TEST_CASE(the_published_stats_reproduce) {
    const battle::Stats stats = battle::stats_at(
        100, {100, 100, 100, 100, 100, 100}, {31, 31, 31, 31, 31, 31}, {252, 252, 252, 252, 252, 252}, {1});
    CHECK_HAS(to_json(stats), "[404,328,269,299,299,299]");
    int neutral = 0;
    for (int number = 0; number < battle::Nature::count; ++number) {
        neutral += battle::Nature{number}.raised() == battle::Nature{number}.lowered() ? 1 : 0;
    }
    BOOST_CHECK_EQUAL(neutral, 5);
    CHECK_HAS(to_json(battle::add_evs({250, 250}, {9, 9, 9, 9})), "[252,252,6,0,0,0]");
}

BOOST_AUTO_TEST_CASE(the_published_damage_reproduces) {
    const auto damage = [](int attack, int defence, int roll) {
        return battle::damage_of({100, 120, attack, defence, roll, false, 20'000});
    };
    CHECK_HAS((json::value{damage(236, 216, 85), damage(236, 216, 100), damage(276, 246, 85),
                           damage(276, 246, 100)}),
              "[190,224,194,230]");
    BOOST_CHECK_EQUAL(battle::damage_of({100, 120, 236, 216, 100, true, 10'000, true}), 112 * 3 / 2 / 2);
    BOOST_CHECK_EQUAL(battle::damage_of({1, 1, 1, 999, 85, false, 2'500}), 1);
}

BOOST_AUTO_TEST_CASE(the_chart_decides_effectiveness_and_accuracy_hits) {
    rules.chart = {{{"plain", "soft"}, 200}, {{"plain", "hard"}, 50}, {{"plain", "ghostly"}, 0}};
    BOOST_CHECK_EQUAL(effectiveness(rules, "plain", {"soft", "hard"}), battle::neutral);
    CHECK_CONTAINS(play(), "1 damaged super effective");
    rules.abilities["hit"].accuracy = 70;
    BOOST_CHECK_LT(std::abs(times_in_1000("missed") - 300), 50);
    at(1).types = {"ghostly"};
    BOOST_CHECK_EQUAL(times_in_1000("immune"), 1000);
}

BOOST_AUTO_TEST_CASE(changes_come_first_then_items_then_priority_then_speed) {
    BOOST_CHECK(play(hit, hit).starts_with("0 used"));
    BOOST_CHECK(play(hit, {Choice::Kind::item, 0, 0, battle::Remedy{{}, 5}}).starts_with("1 treated"));
    BOOST_CHECK(play(hit, {Choice::Kind::change, 1}).starts_with("1 entered"));
    BOOST_CHECK_LT(at(1, 1).hp, 16'000);
    rules.abilities["idle"].priority = 1;
    BOOST_CHECK(play().starts_with("1 used"));
}

BOOST_AUTO_TEST_CASE(poison_and_burn_take_hp_each_turn_and_burn_halves_physical_blows) {
    at(0).status = Status::burn;
    at(1).status = Status::poison;
    play(idle, idle);
    CHECK_HAS((json::value{at(0).hp, at(1).hp}), "[15000,14000]");
    play();
    BOOST_CHECK(at(1).hp >= 12'000 - 9 && at(1).hp <= 12'000 - 8);  // unburned, 16 to 19
}

BOOST_AUTO_TEST_CASE(sleep_and_freeze_stop_it_for_their_turns) {
    for (const Status status : {Status::sleep, Status::freeze}) {
        rules.sleep = rules.freeze = {2, 2};
        rules.abilities["hit"].inflicts = status;
        CHECK_CONTAINS(play(), "1 hindered");
        CHECK_CONTAINS(play(idle), "1 hindered");
        CHECK_CONTAINS(play(idle),
                       fmt::format("1 recovered {}, 1 used", boost::describe::enum_to_string(status, "")));
    }
}

BOOST_AUTO_TEST_CASE(paralysis_skips_a_quarter_of_turns_and_confusion_may_hit_itself) {
    BOOST_CHECK_LT(
        std::abs(times_in_1000("0 hindered paralysis", [&] { at(0).status = Status::paralysis; }) - 250), 50);
    at(0).status = Status::none;
    BOOST_CHECK_LT(std::abs(times_in_1000("0 suffered confusion", [&] { at(0).confused_turns = 3; }) - 330),
                   50);
    play({Choice::Kind::change, 1});
    BOOST_CHECK_EQUAL(at(0).confused_turns, 0);
}

BOOST_AUTO_TEST_CASE(an_ability_with_no_pp_cannot_be_used_and_with_none_at_all_it_struggles) {
    at(0).abilities = {{"hit", 1}};
    BOOST_CHECK(!objection(rules, fight.sides[0], 0, {}, {}).empty());
    play();
    BOOST_CHECK_EQUAL(objection(rules, fight.sides[0], 0, hit, {}), "That ability has no PP left.");
    CHECK_CONTAINS(play({}), "0 suffered struggle");
}

BOOST_AUTO_TEST_CASE(one_that_faints_is_replaced_and_the_last_standing_wins) {
    at(1, 0).hp = at(1, 1).hp = 1;
    BOOST_CHECK_EQUAL(play(hit, hit), "0 used hit, 1 damaged , 1 fainted , 1 entered , ");
    play();
    BOOST_CHECK(fight.over && fight.winner == 0 && at(0).beaten == 0b11);
}

BOOST_AUTO_TEST_CASE(in_a_wider_format_each_slot_acts_and_a_blow_finds_a_new_target) {
    fight = battle::Battle::between({{{battler(3), battler(2), battler(1)}, {battler(0), battler(0)}}}, 3);
    at(1, 1).hp = 1;
    const Choice at_second{Choice::Kind::ability, 0, 1};
    play_turn(rules, fight, {{{at_second, at_second, idle}, {idle, idle, std::nullopt}}}, dice);
    BOOST_CHECK(at(1, 1).hp == 0 && at(1, 0).hp < 16'000 && !fight.over);
    CHECK_HAS(to_json(fight.sides[1].slots), "[0,-1,-1]");
}

BOOST_AUTO_TEST_CASE(the_auto_plan_follows_its_weights) {
    int hits = 0;
    for (int i = 0; i < 1000; ++i) {
        hits += auto_choice(
                    rules, fight, 0, 0,
                    [](const Battler&, const std::string& ability) { return ability == "hit" ? 3 : 1; }, dice)
                            .index == 0
                    ? 1
                    : 0;
    }
    BOOST_CHECK_LT(std::abs(hits - 750), 50);
}

BOOST_AUTO_TEST_CASE(a_hundred_thousand_random_battles_all_end_with_hp_and_pp_in_range) {
    const YamlNode data = DataFiles(priv::built_in()).yaml("taming.yaml");
    taming::Content content = taming::Content::read(data, data);
    content.rulebook.most_turns = 10'000;  // so that it is the rules that end them
    int longest = 0;
    bool in_range = true;
    for (int i = 0; i < 100'000; ++i) {
        fight = battle::Battle::between({random_team(content, dice), random_team(content, dice)},
                                        1 + static_cast<int>(dice.below(3)));
        while (!fight.over) {
            play_turn(content.rulebook, fight,
                      {random_choices(content.rulebook, fight, 0, dice),
                       random_choices(content.rulebook, fight, 1, dice)},
                      dice);
            for (const battle::Side& side : fight.sides) {
                in_range = in_range && std::ranges::all_of(side.team, [&](const Battler& battler) {
                               return battler.hp >= 0 && battler.hp <= battler.stats[battle::hp] &&
                                      std::ranges::all_of(battler.abilities, [&](const battle::Known& known) {
                                          return known.second >= 0 &&
                                                 known.second <= content.rulebook.find(known.first)->pp;
                                      });
                           });
            }
        }
        longest = std::max(longest, fight.turns);
    }
    BOOST_CHECK(in_range);
    BOOST_CHECK_LT(longest, 1'000);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
