#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>

namespace heel::host {

using Steady = std::chrono::steady_clock;

/// A thread that does jobs in order, and its chores when they are due. Neither may throw.
class Worker {
public:
    /// Returns when they are next due.
    using Chores = std::function<Steady::time_point()>;

    static constexpr std::size_t most_jobs = 256;

    explicit Worker(Chores chores);

    /// False if too many are waiting. Those that are taken are all done, even if the worker is stopping.
    bool post(std::function<void()> job);

private:
    void work(const std::stop_token& stop, const Chores& chores);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

}  // namespace heel::host
