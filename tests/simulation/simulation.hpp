#pragma once

#include "tests/simulation/model.hpp"

namespace heel::simulation {

/// What goes back to an older state now and then. With any, the games use snapshots.
enum class Rewinds : std::uint8_t { none, database, saves, both };

struct Plan {
    std::string rules;
    std::uint64_t seed = 1;
    /// It ends once this many have been applied or refused.
    std::int64_t requests = 0;
    std::size_t players = 24;
    /// A player makes fewer requests than this in a tick.
    std::size_t burst = 10;
    Rewinds rewinds = Rewinds::none;
};

/// Returns how often each kind of event and fault came about. What the auditor finds is an Error that names
/// the seed.
std::map<std::string, std::int64_t> simulate(const Plan& plan, const std::string& database_url);

// One file each.
std::unique_ptr<Scenario> minis_scenario();
std::unique_ptr<Scenario> osrs_scenario();
std::unique_ptr<Scenario> shop_scenario();
std::unique_ptr<Scenario> taming_scenario();

}  // namespace heel::simulation
