#pragma once

#include <functional>

#include "rates/provenance.hpp"
#include "rates/quantities.hpp"

namespace heel::rates {

inline constexpr int min_level = 1;
inline constexpr int max_level = 99;
inline constexpr std::int64_t max_xp = 200'000'000;
inline constexpr std::int64_t max_one_in = 1'000'000'000'000;

/// The request that makes a source roll.
enum class Trigger : std::uint8_t { yield, kill, reward };
BOOST_DESCRIBE_ENUM(Trigger, yield, kill, reward)

/// The steps of harvesting a crop.
enum class Moment : std::uint8_t { check_health, harvest, last_harvest };
inline constexpr std::array<std::string_view, 3> moment_names{"check-health", "harvest", "last-harvest"};

/// Whose roll it is.
struct Skiller {
    /// The base level: boosts do not count.
    int level = min_level;
    std::int64_t xp = 0;
    /// What else a worked-out chance depends on, as typed: `hp`, `item` and `status`.
    std::map<std::string, std::string, std::less<>> circumstances;
};

struct Worked {
    Chance chance;
    std::string formula;
};

/// One way to get a pet, and its chance.
struct Rate {
    /// "GROUP/NAME", such as "woodcutting/teak" or "boss/kraken".
    std::string source;
    std::string name;
    std::string pet;
    std::string pet_name;
    /// The pet's roster item.
    ItemId item{};

    Trigger trigger = Trigger::yield;
    /// What is rolled for once: a log, a kill, a supply crate.
    std::string per;
    /// The N of 1 in N, before any level is taken off. None where no figure is known.
    std::optional<std::int64_t> base;
    bool by_level = false;
    /// In place of a base, for a chance that is no 1 in a whole number.
    std::function<Worked(const Skiller&)> work_out;
    Provenance provenance;

    std::optional<int> required_level;
    std::vector<Citation> level_sources;
    /// Of one action. The built-in table has none, for want of a source.
    std::optional<double> xp;
    std::vector<Citation> xp_sources;
    /// For a crop, the one step that rolls.
    std::optional<Moment> moment;
    /// For Runecraft: the rune made, or "any" where an altar makes several.
    std::string rune;
    std::vector<NpcId> npcs;
    /// On a slayer task, this rate stands in for the source named here.
    std::string on_task_of;
    /// Why it does not stand in the default world; empty if it does.
    std::string out_of_reach;

    std::string group() const { return source.substr(0, source.find('/')); }
    std::string short_name() const { return source.substr(source.find('/') + 1); }
};

/// Every rate of rates.yaml, or of a rule set, in order of source.
class RateTable {
public:
    static RateTable load(const DataFiles& data);
    explicit RateTable(std::vector<Rate> rates, Figure level_step = {}, Figure xp_200m_divisor = {});

    const std::vector<Rate>& rates() const { return rates_; }
    /// What one level takes off a base.
    const Figure& level_step() const { return level_step_; }
    /// What 200M XP divides the N by, where that rule is on.
    const Figure& xp_200m_divisor() const { return xp_200m_divisor_; }

    /// By its source in any case or punctuation, or by a short name that only one has.
    const Rate* find(std::string_view typed) const;
    /// The rate that a kill of this NPC concerns, if any.
    const Rate* find(NpcId npc, bool on_task) const;
    /// All that `typed` can mean: a pet (key, name or item), a group such as a skill, or a source.
    std::vector<const Rate*> select(std::string_view typed) const;
    /// For a text that selects nothing.
    std::string no_such(std::string_view typed) const;

private:
    std::vector<Rate> rates_;
    Figure level_step_;
    Figure xp_200m_divisor_;
    std::multimap<std::string, std::size_t, std::less<>> by_name_;
    std::map<std::pair<NpcId, bool>, std::size_t> by_npc_;
};

}  // namespace heel::rates
