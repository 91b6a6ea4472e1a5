#pragma once

#include "rates/chance/inputs.hpp"
#include "rates/table/rate_table.hpp"
#include "support/error.hpp"

/// Picks the rates that a question is about.
namespace heel::rates {

struct RateQuery {
    /// A pet, a skill or a source. Empty for all.
    std::string subject;
    /// Narrows the subject to one source.
    std::string source;
    std::optional<RollContext> context;
    Inputs inputs;
};

/// A miss is an Error that suggests the nearest name, or says when the source came.
std::vector<const Rate*> choose_rates(const RateTable& table, const RateQuery& query);
/// Chooses rates too, but leaves out a source that is only the last step of another that was chosen.
std::vector<const Rate*> choose_whole_rates(const RateTable& table, const RateQuery& query);
/// An Error that lists the choices if the query leaves several.
const Rate& choose_one_rate(const RateTable& table, const RateQuery& query);

/// An Error for an input that none of the rates takes.
void check_inputs_are_taken(std::span<const Rate* const> rates, const Inputs& inputs);

}  // namespace heel::rates
