#pragma once

#include "rates/provenance.hpp"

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

/// Every rate of rates.yaml, in order of source.
class RateTable {
public:
    static RateTable load(const DataFiles& data);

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
    RateTable(std::vector<Rate> rates, Figure level_step, Figure xp_200m_divisor);

    std::vector<Rate> rates_;
    Figure level_step_;
    Figure xp_200m_divisor_;
    std::multimap<std::string, std::size_t, std::less<>> by_name_;
    std::map<std::pair<NpcId, bool>, std::size_t> by_npc_;
};

}  // namespace heel::rates
