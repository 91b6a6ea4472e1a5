#pragma once

#include <map>

#include "support/data_files.hpp"
#include "support/json.hpp"

namespace heel::rates {

/// What a fact rests on.
enum class Basis : std::uint8_t {
    era,         ///< from a source dated 2017 or before
    later,       ///< from a later or undated source
    unsourced,   ///< no figure was found, and none is given
    ours,        ///< a decision or wording of this project, or of the server that runs it
    second_hand  ///< from a later source that cites a dated post of the game's maker, of 2017 or before
};
BOOST_DESCRIBE_ENUM(Basis, era, later, unsourced, ours, second_hand)

/// A document that facts were taken from.
struct Citation {
    std::string key;
    std::string what;
    std::string where;
    std::optional<std::string> date;
    std::string date_known_by;
};
BOOST_DESCRIBE_STRUCT(Citation, (), (key, what, where, date, date_known_by))

/// Another value that some sources give.
struct Dispute {
    double value = 0;
    std::vector<Citation> sources;
    std::string note;
};
BOOST_DESCRIBE_STRUCT(Dispute, (), (value, sources, note))

struct Provenance {
    Basis basis = Basis::unsourced;
    std::vector<Citation> sources;
    std::vector<Dispute> disputed;
    std::string note;
};

/// A whole number and where it comes from.
struct Figure {
    std::int64_t value = 0;
    Provenance provenance;
};

/// The citations of sources.yaml, through which every fact in the other data files is read. An overriding
/// sources.yaml adds to the built-in one, whose keys the other built-in files still cite.
class Bibliography {
public:
    /// What a node's provenance backs, which decides whether it may go without sources.
    enum class Backing : std::uint8_t { figure, wording, nothing };

    explicit Bibliography(const DataFiles& data);

    /// `keys` and the four that state a provenance.
    static std::vector<std::string> with_provenance_keys(std::vector<std::string> keys);

    std::vector<Citation> cite(const std::vector<YamlNode>& keys) const;
    /// A figure always needs a source; a wording does unless its basis is `ours`.
    Provenance provenance(const YamlNode& node, Backing backing) const;
    /// A `value` with its provenance.
    Figure figure(const YamlNode& node, std::int64_t least, std::int64_t most) const;

private:
    void add(const YamlNode& document);
    Dispute dispute(const YamlNode& node) const;

    std::map<std::string, Citation> citations_;
};

}  // namespace heel::rates
