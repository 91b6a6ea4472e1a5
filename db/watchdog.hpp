#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "support/files.hpp"

namespace heel::db {

/// Shuts a socket down when a deadline passes, which ends any call that is blocked on it. A server's own
/// time-outs are no use when it is the server that hangs.
class Watchdog {
public:
    explicit Watchdog(int socket);

    /// Sets a deadline for as long as it lives. With no watchdog, it does nothing.
    class Armed {
    public:
        Armed(Watchdog* watchdog, std::chrono::milliseconds limit) : watchdog_(watchdog) {
            set(Steady::now() + limit);
        }
        Armed(const Armed&) = delete;
        Armed& operator=(const Armed&) = delete;
        ~Armed() { set(Steady::time_point::max()); }

    private:
        void set(std::chrono::steady_clock::time_point deadline) const {
            if (watchdog_ != nullptr) {
                watchdog_->deadline_ = deadline;
            }
        }

        Watchdog* watchdog_;
    };

    bool has_bitten() const { return bitten_; }

private:
    using Steady = std::chrono::steady_clock;

    void watch(const std::stop_token& stop);

    /// A duplicate, so that it cannot come to mean another socket once libpq has closed its own.
    Descriptor socket_;
    std::atomic<Steady::time_point> deadline_ = Steady::time_point::max();
    std::atomic<bool> bitten_ = false;
    std::jthread thread_;
};

}  // namespace heel::db
