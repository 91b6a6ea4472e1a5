#include "tests/simulation/simulation.hpp"

#include "service/wire/tick.hpp"
#include "tests/simulation/auditor.hpp"
#include "tests/simulation/backup.hpp"
#include "tests/simulation/recovery_auditor.hpp"
#include "tests/simulation/snapshot_game.hpp"
#include "tests/simulation/worlds.hpp"

namespace heel::simulation {
namespace {

using Counts = std::map<std::string, std::int64_t>;

json::value as_json(const world::TickReply* reply) {
    return reply != nullptr ? parse_json(wire::reply_json(*reply)) : json::value();
}

/// Games written to release 1.0.0, with damaged documents, on a database that never goes back.
Counts simulate_crashes(const Plan& plan, const std::string& url, Scenario& scenario) {
    Auditor auditor(url, scenario);
    DamagedDocuments documents(url);
    Worlds worlds(plan, url, scenario);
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

/// Games that use snapshots, while the database, the saves or both go back.
class RewindSimulation {
public:
    RewindSimulation(const Plan& plan, const std::string& url, Scenario& scenario)
        : rewinds_(plan.rewinds),
          auditor_(url, scenario, plan.rewinds),
          worlds_(plan, url, scenario),
          no_damage_(url),
          empty_(url, "empty"),
          latest_(url, "latest"),
          saved_(plan.players) {}

    Counts run() {
        Counts counts = worlds_.run([this](Site& site) { round(site); });
        counts.insert(auditor_.seen().begin(), auditor_.seen().end());
        return counts;
    }

private:
    static SnapshotGame& game_of(const Site& site) { return dynamic_cast<SnapshotGame&>(*site.game); }

    void round(Site& site) {
        if (rewinds_ != Rewinds::saves) {
            rewind_database();
        }
        if (rewinds_ != Rewinds::database) {
            rewind_saves();
        }
        if (!worlds_.wake(site)) {
            return;
        }
        if (rewinds_ != Rewinds::database) {
            game_of(site).write_stale_saves();
        }
        worlds_.enqueue(site);
        // A Backup cannot bring back events that have been deleted.
        if (worlds_.act_as_staff(site)) {
            latest_.take();
        }
        site.game->live_a_little();
        try {
            tick(site);
        } catch (const world::Rewound&) {
            worlds_.befalls(1, "ticks are refused as rewound");
            game_of(site).start_new_run();
        } catch (const world::StoreUnavailable&) {
            // The first tick after a rewind finds that the stored clock is not the world's.
            ensure(just_rewound_.erase(site.identity.name) > 0, "a tick fails only for an injected fault");
        }
    }

    void tick(Site& site) {
        const world::TickInput input = worlds_.next_input(site);
        const world::TickReply* answer = worlds_.tick(site, input);
        const json::value reply = as_json(answer);
        const bool is_fresh = answer != nullptr && !answer->counts.is_repeat;
        auditor_.audit(site.identity.name, game_of(site).logins(), is_fresh ? reply : json::value());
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

    void rewind_database() {
        if (worlds_.random.one_in(20)) {
            latest_.take();
        }
        const bool is_emptied = worlds_.befalls(150, "the database is emptied");
        if (!is_emptied && !worlds_.befalls(30, "the database goes back")) {
            return;
        }
        (is_emptied ? empty_ : latest_).restore();
        latest_.take();
        auditor_.note_rewind();
        for (const Site& site : worlds_.sites) {
            just_rewound_.insert(site.identity.name);
        }
    }

    void rewind_saves() {
        for (std::size_t i = 0; i < saved_.size(); ++i) {
            if (worlds_.random.one_in(30)) {
                saved_[i] = worlds_.players[i].disk;
            } else if (worlds_.befalls(100, "a save goes back")) {
                worlds_.players[i].disk = saved_[i];
            }
        }
    }

    Rewinds rewinds_;
    RecoveryAuditor auditor_;
    Worlds worlds_;
    DamagedDocuments no_damage_;
    Backup empty_, latest_;
    std::vector<Save> saved_;
    std::set<std::string> just_rewound_;
};

}  // namespace

Counts simulate(const Plan& plan, const std::string& database_url) {
    const std::map<std::string, std::unique_ptr<Scenario> (*)()> scenarios{{"minis", minis_scenario},
                                                                           {"osrs", osrs_scenario},
                                                                           {"shop", shop_scenario},
                                                                           {"taming", taming_scenario}};
    const std::unique_ptr<Scenario> scenario = scenarios.at(plan.rules)();
    return within(fmt::format("{}, seed {}", plan.rules, plan.seed), [&] {
        return plan.rewinds == Rewinds::none ? simulate_crashes(plan, database_url, *scenario)
                                             : RewindSimulation(plan, database_url, *scenario).run();
    });
}

}  // namespace heel::simulation
