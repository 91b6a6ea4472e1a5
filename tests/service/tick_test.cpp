#include "support/text.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {
namespace {

/// Fails a commit on demand, before or after it has taken effect.
class FailingStore : public world::MemoryStore {
public:
    enum class Fault : std::uint8_t { none, before, after };

    world::CommitResult commit(const world::Commit& commit) override {
        const Fault fault = std::exchange(next, Fault::none);
        world::CommitResult result =
            fault != Fault::before ? MemoryStore::commit(commit) : world::CommitResult();
        if (fault != Fault::none) {
            throw world::StoreUnavailable("the connection broke");
        }
        return result;
    }

    Fault next = Fault::none;
};

constexpr std::string_view whole_entry = R"("x":100,"y":100,"plane":0,"free_slots":5,"coins":0)";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(tick_test, Game)

// Fails if requests are applied before settle: the pet would vanish from the tile that it had already left.
BOOST_AUTO_TEST_CASE(a_pet_picked_up_in_the_tick_in_which_it_stepped_stays_picked_up) {
    join("a", {"beaver"});
    walk("a", 101, 100);
    CHECK_HAS(send("a", "pick_up").walk("a", 102, 100).followers(),
              R"([{"id":1,"x":101,"y":100,"move":"despawn"}])");
    BOOST_CHECK(followers().empty());
    CHECK_HAS(walk("a", 103, 100).followers(), "[]");
    CHECK_HAS(account("a"), R"({"pet_out":null,"pets":[{"state":"held"}]})");
}

// Fails if settle does not skip a follower that is gone: a new run logs its owner out after its move is due.
BOOST_AUTO_TEST_CASE(an_owner_leaving_in_mid_tick_with_a_pet_out_leaves_no_follower) {
    join("a", {"beaver"});
    walk("a", 101, 100);
    reboot("second boot");
    CHECK_HAS(walk("a", 102, 100).followers(), R"([{"id":1,"move":"despawn"}])");
    BOOST_CHECK(followers().empty());

    CHECK_HAS(ask("a", "login").followers(), R"([{"id":2,"move":"spawn"}])");
    walk("a", 103, 100);
    CHECK_HAS(send("a", "logout").walk("a", 104, 100).followers(), R"([{"id":2,"x":103,"move":"despawn"}])");
    BOOST_CHECK(followers().empty());
    CHECK_HAS(account("a"), R"({"pet_out":"beaver"})");
}

BOOST_AUTO_TEST_CASE(a_follower_that_comes_and_goes_within_a_tick_is_never_shown) {
    join("a");
    CHECK_HAS(send("a", "grant", R"("pet":"beaver")").ask("a", "pick_up").followers(), "[]");
}

BOOST_AUTO_TEST_CASE(release_restart_pick_up_gives_one_pet) {
    join("a", {"beaver"});
    send("a", "pick_up").ask("a", "drop", R"("item":13322)");
    restart();
    const Reply blind = ask("a", "pick_up");
    BOOST_CHECK_EQUAL(blind.summary(), "refused:need_state");
    CHECK_HAS(blind.body, R"({"resync":true,"followers":[]})");
    const Reply synced = report("a", whole_entry).tick();
    CHECK_HAS(synced.followers(), R"([{"id":2,"move":"spawn"}])");
    BOOST_CHECK(!synced.body.as_object().contains("resync"));
    BOOST_CHECK_EQUAL(send("a", "pick_up").ask("a", "pick_up").summary(), "give_item refused:no_follower");
    CHECK_HAS(ask("a", "drop", R"("item":13322)").followers(), R"([{"id":3}])");
}

BOOST_AUTO_TEST_CASE(the_last_tick_sent_again_gets_the_same_events_across_a_restart_too) {
    join("a", {"beaver"});
    const Reply first = ask("a", "pick_up");
    BOOST_CHECK(resend().body == first.body);
    restart();
    BOOST_CHECK(resend().events() == first.events());
    CHECK_HAS(resend().followers(), R"([{"id":1,"move":"despawn"}])");
}

BOOST_AUTO_TEST_CASE(an_older_tick_another_body_or_an_ended_run_is_a_conflict) {
    tick();
    tick();
    CHECK_FAILS(post(R"({"run":"boot","tick":1})"), "older than the last, 2");
    CHECK_FAILS(post(R"({"run":"boot","tick":2})"), "another body");
    post(R"({"run":"next","tick":1})");
    CHECK_FAILS(post(R"({"run":"boot","tick":3})"), "run \"boot\" has ended");
}

BOOST_AUTO_TEST_CASE(a_save_older_than_the_events_that_memory_keeps_is_told_so) {
    join("a");
    for (int i = 0; i < 1'001; ++i) {
        send("a", "talk");
    }
    tick();
    ask("a", "login", R"("applied":1001)");
    BOOST_CHECK_EQUAL(ask("a", "login", R"("applied":1)").summary(), "");
    BOOST_CHECK_EQUAL(ask("a", "login", R"("applied":0)").summary(), "save_too_old");
}

BOOST_AUTO_TEST_CASE(a_request_id_applies_once_in_a_run) {
    join("a");
    const std::string grant = R"({"id":"g","account":"a","type":"grant","pet":"beaver"})";
    BOOST_CHECK_EQUAL(post(fmt::format(R"({{"tick":2,"requests":[{0},{0}]}})", grant)).summary(),
                      "received message refused:already_applied");
    restart();
    BOOST_CHECK_EQUAL(post(fmt::format(R"({{"tick":3,"requests":[{}]}})", grant)).summary(),
                      "refused:already_applied");
    BOOST_CHECK_EQUAL(post(fmt::format(R"({{"run":"next","tick":1,"requests":[{}]}})", grant)).summary(),
                      "refused:offline");
}

BOOST_AUTO_TEST_CASE(a_failed_commit_is_all_or_nothing_and_the_retry_rolls_the_same_dice) {
    const auto play = [](FailingStore::Fault fault) {
        FailingStore store;
        Game game("rate_multiplier: 1000", &store);
        game.join("a");
        store.next = fault;
        game.send("a", "yield", R"("source":"woodcutting/magic","level":99,"count":2000)");
        BOOST_CHECK_EQUAL(error_of([&] { game.tick(); }),
                          fault == FailingStore::Fault::none ? "no error" : "the connection broke");
        BOOST_CHECK_EQUAL(game.account("a").at("pets").as_array().size(),
                          fault == FailingStore::Fault::before ? 0 : 1);
        return json_text(game.resend().events());
    };
    const std::string smooth = play(FailingStore::Fault::none);
    BOOST_CHECK_EQUAL(play(FailingStore::Fault::before), smooth);
    BOOST_CHECK_EQUAL(play(FailingStore::Fault::after), smooth);
}

BOOST_AUTO_TEST_CASE(a_login_gets_first_the_durable_events_that_its_save_lacks) {
    join("a", {"beaver", "heron", "rocky"});
    ask("a", "logout");
    BOOST_CHECK_EQUAL(ask("a", "login", R"("applied":9)").summary(), "refused:applied_ahead");
    BOOST_CHECK_EQUAL(send("a", "login").ask("a", "logout").summary(), "");
    CHECK_HAS(
        send("b", "talk").ask("a", "login", R"("applied":4)").events(),
        R"([{"seq":6,"type":"received"},{"seq":7,"type":"give_item","item":20663},{"code":"offline"}])");
    CHECK_HAS(send("a", "pick_up").ask("a", "login", R"("applied":0)").events(),
              R"([{"seq":1},{"seq":3},{"seq":4},{"seq":6},{"seq":7},{"seq":9}])");
}

BOOST_AUTO_TEST_CASE(gifts_after_a_reports_applied_come_off_its_figures) {
    join("a", {"beaver", "heron"});
    BOOST_CHECK_EQUAL(report("a", R"("free_slots":1,"applied":3)").ask("a", "pick_up").summary(),
                      "refused:no_space");
    BOOST_CHECK_EQUAL(
        report("a", R"("free_slots":1)").send("a", "login", R"("applied":3)").ask("a", "pick_up").summary(),
        "give_item refused:no_space");
    BOOST_CHECK_EQUAL(report("a", R"("free_slots":1,"applied":4)").ask("a", "pick_up").summary(),
                      "give_item");
}

BOOST_AUTO_TEST_CASE(figures_are_remembered_for_a_while_after_a_logout) {
    join("a", {"beaver"});
    const auto at = [&](int tick, std::string_view type) {
        return post(fmt::format(R"({{"tick":{0},"requests":[{{"id":{0},"account":"a","type":"{1}"}}]}})",
                                tick, type));
    };
    at(1999, "logout");
    at(2000, "talk");
    CHECK_HAS(at(2001, "login").followers(), R"([{"move":"spawn"}])");
    at(2002, "logout");
    at(4000, "talk");
    CHECK_HAS(at(4001, "login").followers(), "[]");
}

BOOST_AUTO_TEST_CASE(one_bad_request_is_refused_and_the_others_apply) {
    join("a");
    send("a", "grnat").send("a", "drop", R"("item":"x")").send("a", "death", R"("safe":1)").send("", "call");
    const Reply reply = ask("a", "grant", R"("pet":"beaver","trace_id":7)");
    CHECK_HAS(
        reply.events(),
        R"([{"seq":1,"code":"bad_request","text":"requests[0]: unknown type \"grnat\"; did you mean \"grant\"?"},
        {"seq":2,"code":"bad_request"},{"text":"requests[2]: \"safe\" must be true or false, not 1"},
        {"text":"requests[3]: \"account\" is missing"},{"seq":4,"type":"received"},{}])");
}

BOOST_AUTO_TEST_CASE(a_malformed_body_names_the_place_and_changes_nothing) {
    CHECK_FAILS(post(R"({"tick":1,)"), "not valid JSON at column 11");
    CHECK_FAILS(post("[]"), "expected an object");
    CHECK_FAILS(post(R"({"tick":1.5})"), "\"tick\" must be a whole number");
    CHECK_FAILS(post(R"({"tick":1,"players":{}})"), "\"players\" must be a list");
    BOOST_CHECK(!world().progress().tick);
}

BOOST_AUTO_TEST_CASE(a_bad_player_entry_is_refused_by_its_place) {
    const Reply reply =
        post(R"({"tick":1,"players":[{"account":"a"},{"account":"b","x":"1"},{"account":"a\u0000"}]})");
    BOOST_CHECK_EQUAL(reply.summary(), "refused:bad_player refused:bad_player");
    CHECK_CONTAINS(reply.events().at(0).at("text").as_string(), "players[1]: \"x\" must be");
    CHECK_CONTAINS(reply.events().at(1).at("text").as_string(), "no NUL");
}

BOOST_AUTO_TEST_CASE(a_world_file_mistake_names_the_line_and_the_nearest_key) {
    CHECK_FAILS(Game("world: x\nleesh: 3"), "world.yaml:2: unknown key \"leesh\"; did you mean \"leash\"?");
    CHECK_FAILS(Game("rules: chess"), "world.yaml:1: rules: no rule set is called \"chess\"");
    CHECK_FAILS(Game("lease: 60"), "with its unit");
    CHECK_FAILS(Game("claims: absent.yaml"), "world.yaml:1: absent.yaml: cannot open");
}

BOOST_AUTO_TEST_CASE(a_long_session_holds_few_events_in_memory_and_can_still_replay_all) {
    join("a", {"beaver"});
    for (int i = 0; i < 100; ++i) {
        report("a", whole_entry).send("a", "pick_up").ask("a", "drop", R"("item":13322)");
    }
    BOOST_CHECK_EQUAL(world().state().accounts.at({"a"}).debits.size(), world::limits::remembered_debits);
    BOOST_CHECK_EQUAL(ask("a", "login", R"("applied":0)").events().as_array().size(), 1 + 200);
}

BOOST_AUTO_TEST_CASE(a_tick_whose_ids_cannot_be_stored_changes_nothing) {
    struct Failing : world::MemoryStore {
        world::Acquired acquire(const std::vector<world::Arrival>& logins) override {
            if (std::exchange(fails, false)) {
                throw world::StoreUnavailable("it is down");
            }
            return MemoryStore::acquire(logins);
        }
        bool fails = false;
    } store;
    Game failing("", &store);
    failing.join("a");
    store.fails = true;
    CHECK_FAILS(failing.send("b", "login").ask("a", "grant", R"("pet":"beaver")"), "it is down");
    CHECK_HAS(failing.account("a"), R"({"pets":[]})");
    const Reply reply = failing.resend();
    BOOST_CHECK_EQUAL(reply.summary(), "received message");
    CHECK_HAS(reply.followers(), R"([{"npc":6724}])");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
