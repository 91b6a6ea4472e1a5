#pragma once

#include <functional>

#include "rates/chance/inputs.hpp"
#include "rates/table/provenance.hpp"

namespace heel::rates {

/// Some tries at the pet, each independent of the others.
struct Tries {
    Fraction chance;
    unsigned count = 1;
};

/// How a source's chance depends on its inputs. docs/reference/data-files.md lists the kinds.
struct Formula {
    std::string kind;
    std::vector<Input> inputs;
    /// The rule, in words.
    std::string text;
    /// What the source's own figure stands for, which is used when no input is given. Empty if the formula
    /// needs no figure, and so always needs its inputs.
    std::string figure_is_for;
    /// What one roll is for once inputs are given, if that differs from the source's `per`.
    std::string per;
    /// Takes the source's figure. Throws a BadInput if an input is missing, or at odds with another.
    std::function<std::vector<Tries>(const Fraction& figure, const Inputs&)> tries;
    Provenance provenance{.basis = Basis::ours};

    bool needs_figure() const { return !figure_is_for.empty(); }
    bool takes(Input input) const;
    bool applies_to(const Inputs& given) const;
};

/// Reads a kind and its parameters, and allows `other_keys` beside them.
Formula read_formula(const YamlNode& node, std::vector<std::string> other_keys);
/// The figure times the player's share of the damage.
Formula by_share_of_damage(const Fraction& mvp_bonus = 1);

}  // namespace heel::rates
