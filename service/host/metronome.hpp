#pragma once

#include "service/host/worker.hpp"

namespace heel::host {

/// Beats at whole periods from its start, so that no lateness adds up to drift.
class Metronome {
public:
    Metronome(Steady::time_point start, Steady::duration period) : next_(start + period), period_(period) {}

    Steady::time_point next() const { return next_; }

    /// Call this after the work of one beat. Returns how many later beats the work ran past, which are left
    /// out and not made up for.
    std::int64_t advance(Steady::time_point now) {
        const std::int64_t missed = (now - next_) / period_;
        next_ += (missed + 1) * period_;
        return missed;
    }

private:
    Steady::time_point next_;
    Steady::duration period_;
};

}  // namespace heel::host
