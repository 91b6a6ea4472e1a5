#pragma once

#include "tests/simulation/model.hpp"

namespace heel::simulation {

/// What goes back to an older state now and then. With any, the games use snapshots.
enum class Rewinds : std::uint8_t { none, database, saves, both };

/// A rule of custody that heel or the game is made to break, to show that the auditor would notice.
enum class Breach : std::uint8_t {
    none,
    removed_pet_is_reclaimable,
    second_copy_is_taken,
    repeated_gift_is_a_duplicate,
    database_wins,
    gift_is_not_repeated,
    restore_is_not_repeated,
    revoke_passes_over_items,
    cancel_is_forgotten,
    unpaid_reply_is_applied,
    reply_after_death_is_applied
};

struct Plan {
    std::string rules;
    std::uint64_t seed = 1;
    /// It ends once this many have been applied or refused.
    std::int64_t requests = 0;
    std::size_t players = 24;
    /// A player makes fewer requests than this in a tick.
    std::size_t burst = 10;
    Rewinds rewinds = Rewinds::none;
    Breach breach = Breach::none;
};

/// What the auditor finds is an Error that names the seed.
Counts simulate(const Plan& plan, const std::string& database_url);
/// `osrs` with games that use snapshots.
Counts simulate_custody(const Plan& plan, const std::string& url);

// One file each.
std::unique_ptr<Scenario> minis_scenario();
/// A game that uses snapshots tells of a death by a login, and its auditor does not follow a `morph`.
std::unique_ptr<Scenario> osrs_scenario(bool sends_deaths_and_morphs);
std::unique_ptr<Scenario> shop_scenario();
std::unique_ptr<Scenario> taming_scenario();

}  // namespace heel::simulation
