#include "tests/simulation/simulation.hpp"

#include <list>

#include "db/postgres_store.hpp"
#include "priv/built_in.hpp"
#include "service/wire/tick.hpp"
#include "service/world_file.hpp"
#include "tests/simulation/auditor.hpp"
#include "tests/simulation/game_server.hpp"

namespace heel::simulation {
namespace {

constexpr int world_count = 3;

enum class Fault : std::uint8_t { none, commit_fails, commit_unanswered };

class FaultyStore final : public world::Store {
public:
    FaultyStore(const std::string& url, const db::WorldIdentity& identity) : store_(url, identity) {}

    world::Snapshot open() override { return store_.open(); }
    world::Loaded load(const world::LoadQuery& query) override { return store_.load(query); }
    world::Claimed claim(const std::vector<world::Arrival>& logins) override { return store_.claim(logins); }
    void abandon() noexcept override { store_.abandon(); }
    world::RequestIds used_ids(const world::RequestIds& ids) override { return store_.used_ids(ids); }
    void use_up(const world::RequestIds& ids) override { store_.use_up(ids); }
    void commit(const world::Commit& commit) override {
        if (fault != Fault::commit_fails) {
            store_.commit(commit);
        }
        if (fault != Fault::none) {
            throw world::StoreUnavailable("a simulated fault");
        }
    }

    Fault fault = Fault::none;

private:
    db::PostgresStore store_;
};

/// One world: its heel and its game.
struct Site {
    world::WorldConfig config;
    db::WorldIdentity identity;
    GameServer game;
    std::optional<FaultyStore> store;
    std::optional<world::World> world;
    /// For how many more rounds its game is stalled.
    std::int64_t stalled = 0;
};

class Simulation {
public:
    Simulation(const Plan& plan, const std::string& url, std::unique_ptr<Scenario> scenario)
        : url_(url),
          sql_(url),
          scenario_(std::move(scenario)),
          random_(plan.seed),
          players_(plan.players),
          auditor_(url, *scenario_),
          documents_(url) {
        for (std::size_t i = 0; i < players_.size(); ++i) {
            players_[i].name = fmt::format("p{}", i);
        }
        for (int i = 0; i < world_count; ++i) {
            const service::WorldFile file(
                YamlNode::parse(fmt::format("world: w{}\n{}", i, scenario_->world_file()), "world.yaml"));
            // Leases end when the simulation says so, and never by the wall clock.
            start(sites_.emplace_back(
                file.config(with_bugs(*file.make_rules(DataFiles(priv::built_in())), random_),
                            rates::Secret::from_seed(plan.seed)),
                db::WorldIdentity{file.name(), file.realm(), file.rules_name(), std::chrono::hours(24),
                                  std::chrono::minutes(1)},
                GameServer(i, players_, *scenario_, random_, plan.burst)));
        }
    }

    std::map<std::string, std::int64_t> run(std::int64_t requests) {
        while (counts_["requests"] < requests) {
            for (Site& site : sites_) {
                within(fmt::format("tick {}", counts_["ticks"]), [&] { round(site); });
            }
        }
        counts_.insert(auditor_.seen().begin(), auditor_.seen().end());
        return counts_;
    }

private:
    void start(Site& site) {
        site.world.reset();
        site.world.emplace(site.config, site.store.emplace(url_, site.identity));
    }

    bool befalls(std::size_t one_in, const char* fault) {
        const bool happens = random_.one_in(one_in);
        counts_[fault] += happens ? 1 : 0;
        return happens;
    }

    void round(Site& site) {
        if (site.stalled > 0) {
            --site.stalled;
            return;
        }
        if (befalls(60, "game crashes")) {
            site.game.crash();
        } else if (befalls(80, "leases run out")) {
            site.game.lose_players();
            site.stalled = 1 + random_.below(5);
            sql_.query("UPDATE heel.worlds SET seen_at = now() - 2 * lease WHERE name = $1",
                       {site.identity.name});
            return;
        } else if (befalls(60, "heel crashes")) {
            start(site);
        }
        if (befalls(6, "documents are damaged")) {
            documents_.damage(players_[random_.below(players_.size())].name, random_);
        } else if (random_.one_in(15)) {
            documents_.repair_all();
        }
        enqueue(site);
        site.game.live_a_little();
        const bool is_up_to_date = tick(site);
        auditor_.audit(site.identity.name, players_);
        if (is_up_to_date) {
            auditor_.check_drawn(site.identity.name, site.game.followed());
        }
    }

    /// For a player who may be here, elsewhere or offline.
    void enqueue(const Site& site) {
        for (std::int64_t left = random_.below(3); left > 0; --left) {
            const Player& player = players_[random_.below(players_.size())];
            json::object request = scenario_->request(player, player.name, random_);
            request["account"] = player.name;
            if (random_.one_in(20)) {
                request[random_.pick({"account", "type", "pet", "item"})] = json::array{1};
            }
            sql_.query("SELECT heel.enqueue($1, $2)", {site.identity.name, json_text(request)});
        }
    }

    /// Whether the game has heard all that there is to hear.
    bool tick(Site& site) {
        const bool is_resent = site.game.is_waiting();
        const world::TickInput input = wire::parse_tick(site.game.body(), *site.world);
        site.store->fault = befalls(30, "commits fail")            ? Fault::commit_fails
                            : befalls(30, "commits go unanswered") ? Fault::commit_unanswered
                                                                   : Fault::none;
        ++counts_["ticks"];
        counts_["requests"] += is_resent ? 0 : std::ssize(input.requests);
        try {
            const world::TickReply& answer = site.world->tick(input);
            check_others_play_on(input, answer, documents_);
            counts_["faults are contained"] += std::ssize(answer.counts.faults);
            const json::value reply = parse_json(wire::reply_json(answer, site.world->rules().traits));
            site.game.live_a_little();
            if (!befalls(20, "replies are lost")) {
                site.game.receive(reply.as_object());
                return !is_resent;
            }
        } catch (const world::StoreUnavailable&) {
            if (site.store->fault == Fault::none) {
                throw;
            }
        }
        return false;
    }

    std::string url_;
    db::Connection sql_;
    std::unique_ptr<Scenario> scenario_;
    Random random_;
    std::vector<Player> players_;
    Auditor auditor_;
    DamagedDocuments documents_;
    std::list<Site> sites_;
    std::map<std::string, std::int64_t> counts_;
};

}  // namespace

std::map<std::string, std::int64_t> simulate(const Plan& plan, const std::string& database_url) {
    const std::map<std::string, std::unique_ptr<Scenario> (*)()> scenarios{{"minis", minis_scenario},
                                                                           {"osrs", osrs_scenario},
                                                                           {"shop", shop_scenario},
                                                                           {"taming", taming_scenario}};
    return within(fmt::format("{}, seed {}", plan.rules, plan.seed), [&] {
        return Simulation(plan, database_url, scenarios.at(plan.rules)()).run(plan.requests);
    });
}

}  // namespace heel::simulation
