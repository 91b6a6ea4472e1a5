#include "service/host/worker.hpp"

namespace heel::host {

Worker::Worker(Chores chores)
    : thread_([this, chores = std::move(chores)](const std::stop_token& stop) { work(stop, chores); }) {}

bool Worker::post(std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        if (jobs_.size() >= most_jobs) {
            return false;
        }
        jobs_.push_back(std::move(job));
    }
    posted_.notify_one();
    return true;
}

// Chores and jobs take turns, so that neither can starve the other.
void Worker::work(const std::stop_token& stop, const Chores& chores) {
    for (Steady::time_point due = Steady::now();;) {
        if (Steady::now() >= due && !stop.stop_requested()) {
            due = chores();
        }
        std::unique_lock lock(mutex_);
        if (posted_.wait_until(lock, stop, due, [this] { return !jobs_.empty(); })) {
            const std::function<void()> job = std::move(jobs_.front());
            jobs_.pop_front();
            lock.unlock();
            job();
        } else if (stop.stop_requested()) {
            return;
        }
    }
}

}  // namespace heel::host
