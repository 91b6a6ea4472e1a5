#pragma once

#include "rates/binomial.hpp"
#include "rates/question.hpp"

namespace heel::rates {

/// Some rolls at one chance.
struct Stretch {
    std::int64_t rolls = 0;
    Chance chance;
};

/// The chance of a first drop over stretches of rolls, taken one after another.
class Curve {
public:
    explicit Curve(std::vector<Stretch> stretches);

    std::int64_t rolls() const { return rolls_; }
    /// Of no drop in the first so many rolls.
    Probability dry(std::int64_t rolls) const;
    double expected_drops(std::int64_t rolls) const;
    /// None if the stretches end first.
    std::optional<std::int64_t> rolls_for(Chance target) const;

private:
    std::vector<Stretch> stretches_;
    std::int64_t rolls_ = 0;
};

/// What `rates odds` and GET /v1/odds are asked.
struct OddsQuestion {
    Subject subject;
    std::optional<std::int64_t> count;
    std::optional<std::int64_t> drops;
    std::vector<Chance> targets;

    static OddsQuestion read(const WorldRates& world, const Parameters& parameters);
    /// Without an end.
    Curve curve() const;
};

/// `count`, `expected`, `at_least_one` and `dry` after that many rolls, if given, and `count_for` the
/// targets.
void add_curve_fields(json::object& object, const Curve& curve, std::optional<std::int64_t> count,
                      const std::vector<Chance>& targets);
json::object odds_json(const WorldRates& world, const OddsQuestion& question);

}  // namespace heel::rates
