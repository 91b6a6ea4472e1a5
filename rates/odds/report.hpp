#pragma once

#include "rates/odds/query.hpp"
#include "rates/world_rates.hpp"

/// Rates as the command line and the service both give them.
namespace heel::rates {

/// What one roll is for, which a formula's inputs may change.
const std::string& unit_of(const Rate& rate, const Inputs& inputs);
/// The text of WorldRates::formula, with the query's inputs filled in.
std::string rate_text(const WorldRates& world, const Rate& rate, const RateQuery& query);

/// The N of 1 in N, as an integer if it is one.
json::value one_in_json(const Chance& chance);
/// "today", "classic" or a date. Null for a rule set that has no eras.
json::value era_name_json(const WorldRates& world);
/// Puts the era's day and its name first, as `era` and `era_name`.
json::object with_era(const WorldRates& world, const json::object& result);

/// `one_in` is null where no figure is known, where there is no roll, or where it depends on something that
/// was not given.
json::object rate_json(const WorldRates& world, const Rate& rate, const RateQuery& query);
/// {"era": ..., "rates": [...]}
json::object list_json(const WorldRates& world, const RateQuery& query);
/// The one rate if the query leaves one, else as `list_json`.
json::object show_json(const WorldRates& world, const RateQuery& query);

}  // namespace heel::rates
