#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace heel::host {

using Steady = std::chrono::steady_clock;

/// A thread that does jobs in order, and its chores when they are due. Neither may throw.
class Worker {
public:
    /// Does the chores, and returns when they are next due. Steady::time_point::max() means never.
    using Chores = std::function<Steady::time_point()>;

    static constexpr std::size_t most_jobs = 256;

    explicit Worker(Chores chores);
    ~Worker();

    /// Returns false if too many jobs are waiting. An accepted job is done even if the worker is stopping.
    bool post(std::function<void()> job);

private:
    struct Queue;

    void work(const Chores& chores);

    std::unique_ptr<Queue> queue_;
    std::jthread thread_;
};

}  // namespace heel::host
