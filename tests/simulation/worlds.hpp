#pragma once

#include <list>

#include "db/tick/postgres_store.hpp"
#include "service/world/world.hpp"
#include "tests/simulation/game_server.hpp"
#include "tests/simulation/simulation.hpp"

namespace heel::simulation {

enum class Fault : std::uint8_t { none, commit_fails, commit_unanswered };

class FaultyStore final : public world::Store {
public:
    FaultyStore(const std::string& url, const db::WorldIdentity& identity) : store_(url, identity) {}

    world::StoredWorld open() override { return store_.open(); }
    world::Acquired acquire(const std::vector<world::Arrival>& logins) override {
        return store_.acquire(logins);
    }
    world::Inbox keep_alive(const world::Progress& progress) override { return store_.keep_alive(progress); }
    world::CommitResult commit(const world::Commit& commit) override {
        fail_if(Fault::commit_fails);
        world::CommitResult result = store_.commit(commit);
        if (result.is_committed) {
            fail_if(Fault::commit_unanswered);
        }
        return result;
    }

    Fault fault = Fault::none;

private:
    void fail_if(Fault now) const {
        if (fault == now) {
            throw world::StoreUnavailable("a simulated fault");
        }
    }

    db::PostgresStore store_;
};

/// One world: its heel and its game.
struct Site {
    world::WorldConfig config;
    db::WorldIdentity identity;
    std::unique_ptr<GameServer> game;
    std::optional<FaultyStore> store;
    std::optional<world::World> world;
    /// For how many more rounds its game is stalled.
    std::int64_t stalled = 0;
};

/// Three worlds on one database, with the crashes and lost messages that every simulation has.
class Worlds {
public:
    using MakeGame = std::function<std::unique_ptr<GameServer>(const GameServer::Seat&)>;

    /// `alter` may break a rule of each world's rule set.
    Worlds(
        const Plan& plan, const std::string& url, Scenario& scenario, const MakeGame& make_game,
        const std::function<void(world::RuleSet&)>& alter = [](world::RuleSet&) {});

    /// Calls `round` for each world in turn until the plan's requests have been made. Returns what came
    /// about.
    Counts run(const std::function<void(Site&)>& round);
    bool befalls(std::size_t one_in, const char* fault);
    /// Crashes and stalls. False if the game sits this round out.
    bool wake(Site& site);
    /// For a player who may be here, elsewhere or offline.
    void enqueue(const Site& site);
    /// Now and then, for a player who may be anywhere. Returns whether a history was erased.
    bool act_as_staff(const Site& site);
    /// Null if the commit failed or went unanswered. The game has not been told yet.
    const world::TickReply* tick(Site& site, const world::TickInput& input);
    /// The body under way, which is counted if it is new.
    world::TickInput next_input(Site& site);
    /// False if the reply is lost on its way.
    bool deliver(const Site& site, const json::value& reply);

    Random random;
    std::vector<Player> players;
    std::list<Site> sites;

private:
    void start(Site& site) const;

    std::int64_t requests_;
    std::string url_;
    db::Connection sql_;
    Scenario& scenario_;
    Counts counts_;
};

}  // namespace heel::simulation
