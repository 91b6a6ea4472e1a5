#include "tests/simulation/simulation.hpp"

#include "service/wire/tick.hpp"
#include "tests/simulation/auditor.hpp"
#include "tests/simulation/going_back.hpp"
#include "tests/simulation/recovery_auditor.hpp"
#include "tests/simulation/snapshot_game.hpp"

namespace heel::simulation {
namespace {

template <class Game>
std::unique_ptr<GameServer> make_game(const GameServer::Seat& seat) {
    return std::make_unique<Game>(seat);
}

json::value as_json(const world::TickReply* reply) {
    return reply != nullptr ? parse_json(wire::reply_json(*reply)) : json::value();
}

/// Games without snapshots, with damaged documents, on a database that never goes back.
Counts simulate_crashes(const Plan& plan, const std::string& url, Scenario& scenario) {
    Auditor auditor(url, scenario);
    DamagedDocuments documents(url);
    Worlds worlds(plan, url, scenario, make_game<GameServer>);
    Counts counts = worlds.run([&](Site& site) {
        if (!worlds.wake(site)) {
            return;
        }
        if (worlds.befalls(6, "documents are damaged")) {
            documents.damage(worlds.players[worlds.random.below(worlds.players.size())].name, worlds.random);
        } else if (worlds.random.one_in(15)) {
            documents.repair_all();
        }
        worlds.enqueue(site);
        worlds.act_as_staff(site);
        site.game->live_a_little();
        const bool is_resent = site.game->is_waiting();
        const world::TickInput input = worlds.next_input(site);
        const world::TickReply* reply = worlds.tick(site, input);
        if (reply != nullptr) {
            check_others_play_on(input, *reply, documents);
        }
        const bool is_up_to_date = reply != nullptr && worlds.deliver(site, as_json(reply)) && !is_resent;
        auditor.audit(site.identity.name, worlds.players);
        if (is_up_to_date) {
            auditor.check_drawn(site.identity.name, site.game->followed());
        }
    });
    counts.insert(auditor.seen().begin(), auditor.seen().end());
    return counts;
}

/// Games of the rule sets that replay, with snapshots, while the database, the saves or both go back.
class RewindSimulation {
public:
    RewindSimulation(const Plan& plan, const std::string& url, Scenario& scenario)
        : auditor_(url, scenario),
          worlds_(plan, url, scenario, make_game<SnapshotGame>),
          no_damage_(url),
          going_back_(plan, url, worlds_) {
        going_back_.on_restore = [this](bool /*is_emptied*/) { auditor_.note_rewind(); };
    }

    Counts run() {
        Counts counts = worlds_.run([this](Site& site) {
            if (going_back_.begin_round(site)) {
                site.game->live_a_little();
                going_back_.try_tick(site, [&] { tick(site); });
            }
        });
        counts.insert(auditor_.seen().begin(), auditor_.seen().end());
        return counts;
    }

private:
    void tick(Site& site) {
        const world::TickInput input = worlds_.next_input(site);
        const world::TickReply* answer = worlds_.tick(site, input);
        const json::value reply = as_json(answer);
        const bool is_fresh = answer != nullptr && !answer->counts.is_repeat;
        auditor_.audit(site.identity.name, dynamic_cast<SnapshotGame&>(*site.game).logins(),
                       is_fresh ? reply : json::value());
        if (is_fresh) {
            check_others_play_on(input, *answer, no_damage_);
        }
        if (answer == nullptr || !worlds_.deliver(site, reply) || !is_fresh) {
            return;
        }
        for (const Player& player : worlds_.players) {
            if (player.logged_in && site.game->has(player)) {
                auditor_.check_save(player);
            }
        }
    }

    RecoveryAuditor auditor_;
    Worlds worlds_;
    DamagedDocuments no_damage_;
    GoingBack going_back_;
};

}  // namespace

Counts simulate(const Plan& plan, const std::string& database_url) {
    const std::map<std::string, std::unique_ptr<Scenario> (*)()> scenarios{
        {"minis", minis_scenario},
        {"osrs", [] { return osrs_scenario(true); }},
        {"shop", shop_scenario},
        {"taming", taming_scenario}};
    const std::unique_ptr<Scenario> scenario = scenarios.at(plan.rules)();
    return within(fmt::format("{}, seed {}", plan.rules, plan.seed), [&] {
        return plan.rewinds == Rewinds::none ? simulate_crashes(plan, database_url, *scenario)
               : plan.rules == "osrs"        ? simulate_custody(plan, database_url)
                                             : RewindSimulation(plan, database_url, *scenario).run();
    });
}

}  // namespace heel::simulation
