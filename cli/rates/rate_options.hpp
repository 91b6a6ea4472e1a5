#pragma once

#include "cli/options.hpp"
#include "rates/odds/question.hpp"

/// What the `rates` commands share.
namespace heel::cli {

Option era_option();
Option with_option();
Option rolls_each_option();
/// `options`, and those that name a rate and its world.
std::vector<Option> with_rate_options(std::vector<Option> options);

/// The rates of --era, or else of --world, or else of $HEEL_ERA, or else today's.
rates::WorldRates world_rates(const Arguments& arguments);

/// The two sides of a NAME=VALUE that was typed for an option. The error for anything else shows `example`.
std::pair<std::string, std::string> split_setting(std::string_view option, std::string_view example,
                                                  const std::string& typed);

/// The subject is all the words together, so that `rift guardian` and `1 in 3000` need no quotes.
rates::Parameters rate_parameters(const Arguments& arguments);
/// The subject may also be one of a pet's forms, by key or item.
rates::RateQuery rate_query(const rates::WorldRates& world, const Arguments& arguments);
/// Warns if a typed rate is also a pet's item id.
rates::Subject rate_subject(const rates::WorldRates& world, const Arguments& arguments);

}  // namespace heel::cli
