#include "rates/chance/exact_chance.hpp"

#include <cmath>

#include "rates/table/formula.hpp"
#include "rates/world_rates.hpp"
#include "support/error.hpp"

namespace heel::rates {
namespace {

constexpr std::int64_t word_values = std::int64_t{1} << 32;

/// Rounding an N from 1 to 10^12 has only 1,000 possible results.
std::int64_t to_two_digits(long double n) {
    n = std::min<long double>(n, max_one_in);
    std::int64_t unit = 1;
    while (n >= 100.0L * unit) {
        unit *= 10;
    }
    return std::llround(n / unit) * unit;
}

/// The source's own figure, before anything of the world's.
Fraction figure_of(const WorldRates& world, const Rate& rate, const RollContext& context) {
    if (rate.base) {
        return {1, world.table().base_at(rate, context.level)};
    }
    return rate.fraction ? Fraction(*rate.fraction) : Fraction();
}

/// The chance that at least one of the tries is lucky.
Fraction combine(const std::vector<Tries>& all, const Fraction& factor) {
    Fraction miss = 1;
    for (const Tries& tries : all) {
        miss = miss * (Fraction(1) - std::min<Fraction>(tries.chance * factor, 1)).power(tries.count);
    }
    return Fraction(1) - miss;
}

}  // namespace

ExactChance::Digits::Digits(const Fraction& fraction)
    : first(static_cast<std::uint32_t>((fraction * word_values).whole())),
      rest(fraction * word_values - first) {}

ExactChance::ExactChance(const Fraction& fraction) {
    if (fraction < 1) {
        chance_ = fraction.chance();
        one_in_ = is_zero() ? max_one_in : to_two_digits(chance_.out_of / chance_.wins);
        digits_.emplace(fraction);
    }
}

ExactChance ExactChance::of(const Chance& chance) {
    const long double one_in = chance.wins > 0 ? chance.out_of / chance.wins : 0.5L;
    return one_in == std::floor(one_in) && one_in <= max_rolls
               ? ExactChance(static_cast<std::int64_t>(one_in))
               : ExactChance(Fraction(chance));
}

std::int64_t ExactChance::roll(Dice& dice, std::int64_t rolls) const {
    if (!digits_) {
        return static_cast<std::int64_t>(dice.hits(one_in_, rolls));
    }
    // A roll is a uniform number from 0 to 1, and is lucky if it is below the chance. Its next digit is drawn
    // only while it has matched the chance's so far.
    Dice::Compared compared = dice.compare(digits_->first, rolls);
    std::uint64_t lucky = compared.below;
    for (Digits digits = *digits_; compared.equal > 0; lucky += compared.below) {
        digits = Digits(digits.rest);
        compared = dice.compare(digits.first, compared.equal);
    }
    return static_cast<std::int64_t>(lucky);
}

RollCount ExactChance::tally_count(std::int64_t rolls, std::int64_t drops) const {
    const long double deviation = chance_.value() - Chance::one_in(one_in_).value();
    return {rolls, drops, static_cast<double>(rolls * deviation),
            static_cast<double>(rolls * deviation * deviation)};
}

bool takes_input(const Rate& rate, Input input) {
    return input == Input::boost || (rate.formula && rate.formula->takes(input));
}

ExactChance exact_chance(const WorldRates& world, const Rate& rate, const RollContext& context,
                         const Inputs& inputs) {
    const auto boost = inputs.find(Input::boost);
    const bool is_boosted = boost != inputs.end() && boost->second != 1;
    const auto boosted = [&](const Fraction& chance) {
        return ExactChance(is_boosted ? chance * boost->second : chance);
    };
    const bool by_formula = rate.formula && rate.formula->applies_to(inputs);
    if (!by_formula && !rate.fraction) {
        const std::int64_t one_in = world.one_in(rate, context);
        return is_boosted ? boosted({1, one_in}) : ExactChance(one_in);
    }
    world.check(rate, context);
    const Fraction figure = figure_of(world, rate, context);
    const std::vector<Tries> tries =
        by_formula ? within("the rate of " + rate.source, [&] { return rate.formula->tries(figure, inputs); })
                   : std::vector<Tries>{{figure}};
    return boosted(
        combine(tries, Fraction(world.multiplier_millionths(), 1'000'000) * world.xp_divisor(rate, context)));
}

}  // namespace heel::rates
