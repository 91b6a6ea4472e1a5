#pragma once

#include "cli/options.hpp"
#include "cli/table.hpp"
#include "rates/question.hpp"

/// What the `rates` commands share.
namespace heel::cli {

/// `options`, and those that name a rate and its world.
std::vector<Option> with_rate_options(std::vector<Option> options);

rates::WorldRates world_rates(const Arguments& arguments);
/// The subject is all the words together, so that `rift guardian` and `1 in 3000` need no quotes.
rates::Parameters rate_parameters(const Arguments& arguments);
/// The subject may also be one of a pet's forms, by key or item.
rates::RateQuery rate_query(const rates::WorldRates& world, const Arguments& arguments);
/// Warns if a typed rate is also a pet's item id.
rates::Subject rate_subject(const rates::WorldRates& world, const Arguments& arguments);

/// "wiki2019 (2019-01-19), wikia_golem (undated)".
std::string dated_keys(const std::vector<rates::Citation>& sources);
/// Rows that say where a figure comes from, and whether it is disputed.
void add_provenance_rows(Table& table, const rates::Provenance& provenance);

}  // namespace heel::cli
