#pragma once

#include "cli/options.hpp"
#include "rates/report.hpp"

/// What the `rates` commands share.
namespace heel::cli {

/// `options`, and those that the two functions below read.
std::vector<Option> with_rate_options(std::vector<Option> options);

rates::WorldRates world_rates(const Arguments& arguments);
/// The subject is all the words together, so that `rift guardian` needs no quotes.
rates::RateQuery rate_query(const Arguments& arguments);

}  // namespace heel::cli
