#pragma once

#include <concepts>
#include <limits>

namespace heel::rates {

/// Turns uniform words into exactly uniform outcomes from 0 to n - 1.
///
/// Each outcome gets a run of `share` words, and the few words left over are thrown away. Taking a remainder
/// instead would favour the low outcomes. It is a template so that tests can try every word.
template <std::unsigned_integral Word>
class Sampler {
public:
    explicit constexpr Sampler(Word n)
        : share_(std::numeric_limits<Word>::max() / n), usable_(static_cast<Word>(share_ * n)) {}

    constexpr bool usable(Word word) const { return word < usable_; }
    constexpr Word outcome(Word word) const { return word / share_; }
    /// Whether the outcome is 0, without the division.
    constexpr bool hit(Word word) const { return word < share_; }

private:
    Word share_;
    Word usable_;
};

}  // namespace heel::rates
