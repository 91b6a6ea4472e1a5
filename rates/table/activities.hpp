#pragma once

#include <set>

#include "rates/chance/inputs.hpp"
#include "rates/table/rate_table.hpp"

namespace heel::rates {

/// Something that players keep a count of, such as a row of the hiscores. Two may have one source, as the
/// modes of a raid do, and their counts then add up.
struct Activity {
    std::string name;
    std::string source;
    /// What the game or its plugins also call it.
    std::vector<std::string> names;
    /// Names that mean the boss only when a person types them: the game has an ordinary Hydra and an ordinary
    /// Smoke devil.
    std::vector<std::string> nicknames;
    /// Other sources, which its count does not tell from `source`.
    std::vector<std::string> variants;
    /// The activity's name stands for the variants as much as for the source.
    bool is_ambiguous = false;
    /// The source at which its reward can be handed in for a chance of the pet.
    std::string exchange;
    /// What it counts, if that is not what the source's figure is for.
    std::string counts;
    /// These two stand in for what a count does not say.
    std::optional<Chance> rolls_each;
    Inputs inputs;
    /// The pace of an efficient player.
    std::optional<double> per_hour;
};

/// Who wrote a name.
enum class Author : std::uint8_t { game, person };

/// rates/activities.yaml. It may name sources that a table lacks.
class Activities {
public:
    Activities() = default;
    Activities(const YamlNode& document, const Bibliography& bibliography);

    const std::vector<Activity>& all() const { return activities_; }
    const std::vector<Citation>& sources() const { return sources_; }

    /// Null if none is listed under that name.
    const Activity* find(std::string_view name, Author author) const;
    /// Whether it is known, and known to have no pet.
    bool has_no_pet(std::string_view name) const;
    std::vector<std::string> aliases_of(std::string_view source) const;
    /// The sources that a skill is usually trained on, in order. Empty if none are listed.
    std::span<const std::string> methods_of(const std::string& skill) const;

private:
    void add(const YamlNode& node);

    std::vector<Activity> activities_;
    std::vector<Citation> sources_;
    std::map<std::string, std::size_t> by_name_, by_nickname_;
    std::set<std::string> without_a_pet_;
    std::map<std::string, std::vector<std::string>> methods_;
};

/// The listed activity of that name, or else one that stands for the source of that name, in any era.
std::optional<Activity> activity_called(const RateTable& table, std::string_view name, Author author);

}  // namespace heel::rates
