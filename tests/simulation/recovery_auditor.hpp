#pragma once

#include "db/connection.hpp"
#include "tests/simulation/simulation.hpp"

namespace heel::simulation {

/// Audits the rule sets that replay, under games that use snapshots, while the database and the saves go
/// back. It cannot rely on the history, so it explains each tick's changes by that tick's events. Each
/// finding is an Error.
class RecoveryAuditor {
public:
    RecoveryAuditor(const std::string& url, const Scenario& scenario);

    /// Starts afresh from what the database holds now.
    void note_rewind();
    /// After any tick of that world. `logins` are the saves that its body logged in with, and `reply` is null
    /// unless the tick was applied and answered just now.
    void audit(const std::string& world, const std::map<std::string, Save>& logins, const json::value& reply);
    /// Of a player whose game has applied every reply: the save holds just what heel says is held.
    void check_save(const Player& player) const;

    const std::map<std::string, std::int64_t>& seen() const { return seen_; }

private:
    struct Account {
        std::string world;
        std::int64_t version = 0;
        std::vector<Holding> holdings;
        Seq seq = 0;
    };
    struct Stored {
        std::map<std::string, Account> accounts;
        /// How many there are of each label, in accounts and objects.
        std::map<std::string, int> pets;
    };
    struct CausedEvent {
        std::string cause;
        json::object body;
    };

    Account account_of(const std::string& name, const json::object& document) const;
    Account account_of(const std::string& name, const std::string& snapshot) const;
    Stored read_stored();
    std::vector<CausedEvent> read_events(const std::string& world);
    void account_for(const std::vector<CausedEvent>& events, const std::map<std::string, Save>& logins,
                     std::map<std::string, int>& pets);
    void check_newer_has_won(const std::string& name, const Save& save, bool was_restored, bool has_gap);
    void check_snapshots(const std::string& world, const Stored& now, const json::object& reply) const;

    db::Connection sql_;
    const Scenario& scenario_;

    Stored stored_;
    std::map<std::string, std::int64_t> cursors_;

    std::map<std::string, std::int64_t> seen_;
};

}  // namespace heel::simulation
