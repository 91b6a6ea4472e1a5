#pragma once

#include "rates/chance/inputs.hpp"
#include "rates/chance/tally.hpp"
#include "rates/dice.hpp"

namespace heel::rates {

struct Rate;
struct RollContext;
class WorldRates;

/// The chance of one roll, in a form that dice can roll with no rounding.
class ExactChance {
public:
    /// Certain.
    ExactChance() = default;
    explicit ExactChance(std::int64_t one_in) : chance_(Chance::one_in(one_in)), one_in_(one_in) {}
    /// Anything above 1 is certain.
    explicit ExactChance(const Fraction& fraction);
    /// A chance of exactly 1 in N rolls with the integer dice.
    static ExactChance of(const Chance& chance);

    const Chance& chance() const { return chance_; }
    bool is_zero() const { return chance_.wins == 0; }
    /// How many of that many rolls are lucky.
    std::int64_t roll(Dice& dice, std::int64_t rolls) const;

    /// The N that a Tally counts these rolls under.
    std::int64_t tally_key() const { return one_in_; }
    RollCount tally_count(std::int64_t rolls, std::int64_t drops) const;

private:
    /// A fraction below 1, written in base 2^32.
    struct Digits {
        explicit Digits(const Fraction& fraction);

        std::uint32_t first;
        Fraction rest;
    };

    Chance chance_;
    std::int64_t one_in_ = 1;
    /// None if the chance is exactly 1 in `one_in_`.
    std::optional<Digits> digits_;
};

/// Every source takes a boost, and one with a formula takes that formula's inputs too.
bool takes_input(const Rate& rate, Input input);

/// The chance of one roll of a source in a world. Inputs that the source does not take are passed over. It
/// throws an Error if the source has no figure, or lacks an input.
ExactChance exact_chance(const WorldRates& world, const Rate& rate, const RollContext& context,
                         const Inputs& inputs);

}  // namespace heel::rates
