#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "db/diagnosis.hpp"
#include "support/files.hpp"

namespace heel::db {

/// Ends a call that has gone unanswered, by shutting its socket down. The server's own time-outs are no use
/// when it is the server or the link that hangs. The statement may still commit afterwards.
class Watchdog {
public:
    struct Limits {
        /// How long the server may be silent.
        std::chrono::milliseconds timeout;
        /// How much longer it may take while it is seen to be at work.
        std::chrono::milliseconds patience;
    };

    /// `cancel` asks the server to give up the statement.
    Watchdog(int socket, std::function<Diagnosis()> diagnose, std::function<void()> cancel);

    void arm(const Limits& limits);
    /// Why the call, or an earlier one, was ended. Empty if none was.
    std::string disarm();

private:
    using Steady = std::chrono::steady_clock;

    struct Call {
        Limits limits;
        Steady::time_point began;
        Steady::time_point next_check;
    };

    void watch(const std::stop_token& stop);
    void check(std::unique_lock<std::mutex>& lock);

    /// A copy, because libpq closes its own when the connection breaks, and the number may then be reused.
    Descriptor socket_;
    std::function<Diagnosis()> diagnose_;
    std::function<void()> cancel_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Call> call_;
    Steady::time_point wakes_at_ = Steady::time_point::max();
    std::string failure_;
    std::jthread thread_;
};

}  // namespace heel::db
