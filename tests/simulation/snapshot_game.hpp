#pragma once

#include "tests/simulation/game_server.hpp"

namespace heel::simulation {

/// A game that uses snapshots, keys and `after`. It saves when it likes, even after it has lost a player to
/// another world.
class SnapshotGame : public GameServer {
public:
    using GameServer::GameServer;

    /// After 409 `rewound`. Its players stay as they are.
    void start_new_run();
    void lose_players() override;
    /// Writes what it had in memory when it stalled, over whatever another world has saved since.
    void write_stale_saves();

    /// The saves that the last body logged in with, by account.
    const std::map<std::string, Save>& logins() const { return logins_; }

protected:
    using Events = std::vector<const json::object*>;

    void add_session_requests(Player& player, Sent& sent, json::array& requests) override;
    /// `login` has the rule set's own fields.
    void add_login(Player& player, Sent& sent, json::array& requests, json::object login);
    /// The account's part of a reply that is for this session.
    virtual void apply_reply(Player& player, const Events& events, const json::object& reply);
    void add_pending(Save& save, json::object request);
    static std::int64_t key_of(const json::object& request);

private:
    void add_own_fields(json::object& body) override;
    void receive_events(Player& player, const Sent& sent, const Events& events,
                        const json::object& reply) override;

    std::map<std::string, Save> logins_;
    /// Of the body that is being built.
    std::map<std::string, Save> next_logins_;

    std::vector<std::pair<Player*, Save>> stale_saves_;
    std::int64_t keys_ = 0;
};

}  // namespace heel::simulation
