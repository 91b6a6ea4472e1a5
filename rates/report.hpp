#pragma once

#include "rates/world_rates.hpp"

/// Which rates a question is about, and the answer as JSON. The command line and the service both use these.
namespace heel::rates {

struct RateQuery {
    /// A pet, a skill or a source. Empty for all.
    std::string subject;
    /// Narrows the subject to one source.
    std::string source;
    std::optional<Skiller> skiller;
};

/// A miss is an Error that suggests the nearest name.
std::vector<const Rate*> choose_rates(const RateTable& table, const RateQuery& query);
/// An Error that lists the choices if the query leaves several.
const Rate& choose_one_rate(const RateTable& table, const RateQuery& query);

/// `one_in` is null where no figure is known, or where it depends on a level and none was given.
json::object rate_json(const WorldRates& world, const Rate& rate, const std::optional<Skiller>& skiller);
/// {"rates": [...]}
json::object list_json(const WorldRates& world, const RateQuery& query);
/// The one rate if the query leaves one, else as `list_json`.
json::object show_json(const WorldRates& world, const RateQuery& query);

}  // namespace heel::rates
