#pragma once

#include "rates/chance/inputs.hpp"
#include "rates/world_rates.hpp"

/// What has to be said beside a figure, so that it is not taken for more than it is.
namespace heel::rates {

/// What the figure stands for when a formula's inputs were not given. Empty if nothing was assumed.
std::string assumption(const Rate& rate, const Inputs& inputs);

/// A sentence for each change whose range holds the world's era, so that its other figure may be the right
/// one.
std::vector<std::string> uncertainties(const WorldRates& world, const Rate& rate,
                                       const RollContext& context = {});

}  // namespace heel::rates
