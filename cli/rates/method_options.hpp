#pragma once

#include "rates/odds/plan.hpp"

/// How a way of training is typed.
namespace heel::cli {

/// A level, or an amount of XP, as thousandths of XP. Up to 200 it is a level, unless it ends in "xp".
std::int64_t read_point(std::string_view what, const std::string& typed);
/// SOURCE[=XP][@FROM], among the sources of `subject`. `usual_xp` is for one that gives no XP of its own.
rates::Method read_method(const rates::WorldRates& world, const std::string& subject,
                          const std::string& typed,
                          const std::optional<std::string>& usual_xp = std::nullopt);

}  // namespace heel::cli
