#pragma once

#include "tests/simulation/model.hpp"

namespace heel::simulation {

/// A game server that keeps to the protocol of release 1.0.0, and otherwise does as the dice say.
class GameServer {
public:
    /// Which world it is, and what it shares with the others.
    struct Seat {
        int number;
        std::size_t burst;
        std::vector<Player>& players;
        Scenario& scenario;
        Random& random;
    };

    explicit GameServer(const Seat& seat)
        : number_(seat.number),
          burst_(seat.burst),
          players_(seat.players),
          scenario_(seat.scenario),
          random_(seat.random) {}

    GameServer(const GameServer&) = delete;
    GameServer& operator=(const GameServer&) = delete;
    virtual ~GameServer() = default;

    /// The body under way, or else a new one.
    const json::value& body();
    void receive(const json::object& reply);
    /// Players come, go, earn, spend and fill their backpacks, whether or not a reply is awaited.
    void live_a_little();
    /// All that was not saved is lost, and ticks and request ids count from the start.
    void crash();
    /// It stalls for longer than its lease, so its players may log in elsewhere, from their saves.
    virtual void lose_players();

    std::string world_name() const { return fmt::format("w{}", number_); }
    bool has(const Player& player) const { return player.server == number_; }
    bool is_waiting() const { return !body_.is_null(); }
    /// The accounts whose follower is on screen, once for each follower.
    std::multiset<std::string> followed() const;

protected:
    /// What went into the body under way for one session.
    struct Sent {
        std::int64_t session = 0;
        std::string login_id;
        std::size_t bounces = 0;
    };

    /// Drops the body under way. Ticks and request ids count from the start.
    void begin_run();
    static void end_session(Player& player);
    /// Applies those that are new to the save, and returns the ones that have to be bounced.
    static std::vector<Seq> apply_events(Save& save, const std::vector<const json::object*>& events);
    /// Whether the session's login was refused or it was evicted, so that the events are not for it.
    static bool is_turned_away(Player& player, const Sent& sent,
                               const std::vector<const json::object*>& events);

    /// The login, if one is due, and what the game has to report.
    virtual void add_session_requests(Player& player, Sent& sent, json::array& requests);
    virtual void add_own_fields(json::object& /*body*/) {}
    virtual void receive_events(Player& player, const Sent& sent,
                                const std::vector<const json::object*>& events, const json::object& reply);
    /// What else befalls a player between two ticks.
    virtual void meddle(Player& /*player*/) {}

    void add_player(Player& player, json::array& entries, json::array& requests);
    std::string add_request(json::array& requests, const std::string& account, json::object request);

    int number_;
    std::size_t burst_;
    std::vector<Player>& players_;
    Scenario& scenario_;
    Random& random_;
    int boots_ = 0;
    std::int64_t ticks_ = 0;
    std::int64_t requests_ = 0;
    std::int64_t requests_before_body_ = 0;
    std::vector<std::string> left_;
    json::value body_;
    std::map<std::string, Sent> sent_;
    std::map<std::int64_t, std::string> followers_;
};

}  // namespace heel::simulation
