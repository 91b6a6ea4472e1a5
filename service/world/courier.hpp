#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace heel::world {

/// Runs a large tick's errands to the store, in order, on a thread of its own, so that the kernel and the
/// store work at the same time. The thread is kept: a new one may not get a core until its parent blocks.
class Courier {
public:
    /// Errands are only worth the thread in a large tick. In a small one, they are run at once.
    void prepare(bool is_large);

    template <class Errand>
    auto send(Errand errand) {
        auto task = std::make_shared<std::packaged_task<decltype(errand())()>>(std::move(errand));
        auto result = task->get_future();
        post([task] { (*task)(); });
        return result;
    }

    /// Until no errand is left.
    void wait();

private:
    void post(std::function<void()> errand);
    void work(const std::stop_token& stop);

    bool in_use_ = false;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    /// The first is under way.
    std::deque<std::function<void()>> errands_;
    std::jthread thread_;
};

}  // namespace heel::world
