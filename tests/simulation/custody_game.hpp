#pragma once

#include "tests/simulation/custody_auditor.hpp"
#include "tests/simulation/simulation.hpp"
#include "tests/simulation/snapshot_game.hpp"

namespace heel::simulation {

/// A game of `osrs` that keeps every rule, unless `breach` says otherwise. Its players trade pets, open
/// mystery boxes, hide items in containers that it does not report, and die, all without asking heel.
class CustodyGame final : public SnapshotGame {
public:
    CustodyGame(const Seat& seat, CustodyAuditor& auditor, Breach breach)
        : SnapshotGame(seat), auditor_(auditor), breach_(breach) {}

private:
    void add_session_requests(Player& player, Sent& sent, json::array& requests) override;
    void apply_reply(Player& player, const Events& events, const json::object& reply) override;
    void meddle(Player& player) override;
    void trade(Player& giver, Item item);
    void die(Player& player);

    CustodyAuditor& auditor_;
    Breach breach_;
};

}  // namespace heel::simulation
