#pragma once

#include <cstdint>

#include "rates/dice.hpp"

struct duk_hthread;

namespace heel::absence {

/// A fresh JavaScript heap, and the bounds on what runs in it. A step is an instruction, a property access, a
/// step of a regular expression, or 64 bytes allocated or compared, so that no bound depends on the machine's
/// speed.
class BoundedHeap {
public:
    static constexpr std::int64_t most_steps = 200'000;
    static constexpr std::size_t most_bytes = std::size_t{2} << 20;
    static constexpr std::size_t largest_allocation = std::size_t{128} << 10;

    /// With no dice, Math.random gives one half. `milliseconds` is what Date says. One at a time on a thread.
    BoundedHeap(rates::Dice* dice, double milliseconds);
    BoundedHeap(const BoundedHeap&) = delete;
    BoundedHeap& operator=(const BoundedHeap&) = delete;
    ~BoundedHeap();

    duk_hthread* context() const { return context_; }
    std::int64_t steps() const;
    bool is_spent() const;
    /// Allows the steps that it takes to describe an error.
    void allow_a_few_more();

    /// What Duktape's hooks see.
    struct Tally {
        rates::Dice* dice;
        double milliseconds;
        std::int64_t steps = 0;
        std::int64_t allowed = most_steps;
        std::size_t bytes = 0;
    };

private:
    Tally tally_;
    duk_hthread* context_;
};

}  // namespace heel::absence
