#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// Rates, counts and chances as people type and read them.
namespace heel::rates {

/// The most rolls that any question may be about.
inline constexpr std::int64_t max_rolls = 1'000'000'000'000'000;
/// With a number of drops, the work grows with the square root of the rolls, so fewer are allowed.
inline constexpr std::int64_t max_rolls_with_drops = 1'000'000'000'000;

/// A probability as a fraction, so that 1/3000 and its complement are both exact.
struct Chance {
    long double wins = 1;
    long double out_of = 1;

    static Chance one_in(std::int64_t n) { return {1, static_cast<long double>(n)}; }

    long double value() const { return wins / out_of; }
    double n() const { return static_cast<double>(out_of / wins); }
    /// The natural logarithm of the chance of a miss.
    long double log_miss() const;
    /// "1 in 3,000", "1 in 25.6".
    std::string text() const;
};

/// 1/3000, 3000, 3k, 1/3,000, 1 in 3000, 5/128, 0.5% or 0.005. Nothing if it is no number at all, so that it
/// may be a name. An Error if it is a number but no rate.
std::optional<Chance> parse_rate(std::string_view typed);
/// 0.25, 25% or 1/4, exactly. Nothing if it is anything else, or is negative.
std::optional<Chance> parse_ratio(std::string_view typed);
/// 3, 2.5 or 1/30, from a millionth to a million. The Error names `what`.
Chance parse_positive(std::string_view what, std::string_view typed);
/// 0.95, 95% or 95; strictly between none and certain.
Chance parse_target(std::string_view typed);
/// 3000, 3,000, 3k, 1.5m or 1e12, times `scale`, which must make it whole. The Error names `what`.
std::int64_t parse_amount(std::string_view what, std::string_view typed, std::int64_t least,
                          std::int64_t most, std::int64_t scale = 1);

/// Writes six significant digits, with thousands separators.
std::string rounded(double number);

}  // namespace heel::rates
