#include "service/world/courier.hpp"

namespace heel::world {

void Courier::prepare(bool is_large) {
    in_use_ = is_large;
    if (in_use_ && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }
}

void Courier::post(std::function<void()> errand) {
    if (!in_use_) {
        errand();
        return;
    }
    {
        const std::lock_guard lock(mutex_);
        errands_.push_back(std::move(errand));
    }
    changed_.notify_all();
}

void Courier::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return errands_.empty(); });
}

void Courier::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !errands_.empty(); })) {
        const std::function<void()> errand = std::move(errands_.front());
        lock.unlock();
        errand();
        lock.lock();
        errands_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace heel::world
