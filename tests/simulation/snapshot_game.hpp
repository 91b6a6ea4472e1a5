#pragma once

#include "tests/simulation/game_server.hpp"

namespace heel::simulation {

/// A game that uses snapshots, `held`, keys and `after`. It saves when it likes, even after it has lost a
/// player to another world, and it removes and makes pet items without asking.
class SnapshotGame final : public GameServer {
public:
    using GameServer::GameServer;

    /// After 409 `rewound`. Its players stay as they are.
    void start_new_run();
    void lose_players() override;
    /// Writes what it had in memory when it stalled, over whatever another world has saved since.
    void write_stale_saves();

    /// The saves that the last body logged in with, by account.
    const std::map<std::string, Save>& logins() const { return logins_; }

private:
    void add_session_requests(Player& player, Sent& sent, json::array& requests) override;
    void add_own_fields(json::object& body) override;
    void receive_events(Player& player, const Sent& sent, const std::vector<const json::object*>& events,
                        const json::object& reply) override;
    void meddle(Player& player) override;
    void add_pending(Save& save, json::object request);

    std::map<std::string, Save> logins_;
    /// Of the body that is being built.
    std::map<std::string, Save> next_logins_;
    /// The accounts whose items have changed since the last body was built.
    std::set<std::string> meddled_with_;

    std::vector<std::pair<Player*, Save>> stale_saves_;
    std::int64_t keys_ = 0;
};

}  // namespace heel::simulation
