#include "service/host/status.hpp"

namespace heel::host {

void Status::count_tick(const world::TickReply& reply, std::chrono::duration<double> took) {
    const std::lock_guard lock(mutex_);
    figures_.tick = reply.tick;
    figures_.database_up = true;
    if (reply.counts.is_repeat) {
        return;
    }
    ++figures_.ticks;
    figures_.tick_seconds += took.count();
    for (std::size_t i = 0; i < Figures::bucket_seconds.size(); ++i) {
        figures_.ticks_within.at(i) += took.count() <= Figures::bucket_seconds.at(i) ? 1 : 0;
    }
    figures_.events += std::ssize(reply.events);
    figures_.counts.requests += reply.counts.requests;
    figures_.counts.queued += reply.counts.queued;
    for (const auto& [code, count] : reply.counts.refusals) {
        figures_.counts.refusals[code] += count;
    }
    Sample& sample = this_second();
    sample.slowest_tick_ms = std::max(sample.slowest_tick_ms.value_or(0), 1000 * took.count());
    sample.queue_depth = std::max(sample.queue_depth, reply.counts.queued);
}

void Status::count_queue(service::QueueDepth depth) {
    const std::lock_guard lock(mutex_);
    figures_.queue = depth;
    Sample& sample = this_second();
    sample.queue_depth = std::max(sample.queue_depth, depth.due);
}

Sample& Status::this_second() {
    const std::int64_t second = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    if (samples_.empty() || samples_.back().second != second) {
        samples_.push_back({second});
    }
    if (samples_.size() > most_samples) {
        samples_.pop_front();
    }
    return samples_.back();
}

Figures Status::figures() const {
    const std::lock_guard lock(mutex_);
    return figures_;
}

std::deque<Sample> Status::samples() const {
    const std::lock_guard lock(mutex_);
    return samples_;
}

}  // namespace heel::host
