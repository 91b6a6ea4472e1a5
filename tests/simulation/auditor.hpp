#pragma once

#include <deque>

#include "tests/simulation/injected_faults.hpp"

namespace heel::simulation {

/// Throws an Error unless every request was dealt with, and nothing failed but what was made to.
void check_others_play_on(const world::TickInput& input, const world::TickReply& reply,
                          const DamagedDocuments& documents);

/// Compares the database with the games' saves, by SQL of its own. Each finding is an Error.
class Auditor {
public:
    Auditor(const std::string& url, const Scenario& scenario);

    /// After any tick of that world, whether or not it was answered.
    void audit(const std::string& world, const std::vector<Player>& players);
    /// Of the last audit: a game draws no follower twice, and none that is not out in its world.
    void check_drawn(const std::string& world, const std::multiset<std::string>& followed) const;

    /// Of every stored event, by its type, and for a refusal its code.
    const std::map<std::string, std::int64_t>& seen() const { return seen_; }

private:
    struct Durable {
        Seq seq;
        /// Which way it moves the item: 1, -1 or 0.
        int gives;
        std::int64_t item;
        std::int64_t coins;
        bool bounced = false;
    };
    struct Account {
        std::string world;
        Seq seq = 0;
        std::vector<Holding> holdings;
        std::deque<Durable> unacknowledged;
    };

    void read_events(const std::string& world);
    void read_accounts();
    void check_none_vanished();
    void check_one_place(const Account& account, const Save& save) const;
    static void check_coins(const Account& account, const Save& save);

    db::Connection sql_;
    const Scenario& scenario_;
    std::map<std::string, std::int64_t> cursors_;
    std::map<std::string, Seq> last_seqs_;
    /// How many of each label there should be, going by the events alone.
    std::map<std::string, int> pets_;
    std::map<std::string, Account> accounts_;
    std::map<std::string, std::int64_t> seen_;
};

}  // namespace heel::simulation
