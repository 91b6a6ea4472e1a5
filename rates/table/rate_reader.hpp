#pragma once

#include "rates/table/rate_table.hpp"

namespace heel::rates {

/// Reads the keys of a rate, which are the same in a data file, in its history and in a world file.
class RateReader {
public:
    /// With no bibliography, figures need no sources and their basis is `ours`.
    RateReader(const Bibliography* bibliography, std::int64_t level_step)
        : bibliography_(bibliography), level_step_(level_step) {}

    /// Changes what the node states, and leaves the rest. It rejects any key but its own and `other_keys`.
    void apply(const YamlNode& node, Rate& rate, std::vector<std::string> other_keys) const;

private:
    void read_figure(const YamlNode& node, Rate& rate) const;
    void read_formula_of(const YamlNode& node, Rate& rate) const;
    void read_provenance(const YamlNode& node, Rate& rate) const;
    void read_level_and_xp(const YamlNode& node, Rate& rate) const;
    std::vector<Citation> sources_of(const YamlNode& figure, const YamlNode& node,
                                     std::string_view key) const;

    const Bibliography* bibliography_;
    std::int64_t level_step_;
};

/// "GROUP/NAME" in its plain spelling. `place` is for the error.
std::string source_key(std::string_view typed, const YamlNode& place);
/// Rejects a rate that names a source which `all` lacks, or that would roll twice for one pet at one kill.
void check_against(std::span<const Rate> all, const Rate& rate, const YamlNode& place);

}  // namespace heel::rates
