#include "service/host/status.hpp"

namespace heel::host {

void Status::count_tick(const world::TickReply& reply, std::chrono::duration<double> took) {
    const std::scoped_lock lock(mutex_);
    metrics_.tick = reply.tick;
    metrics_.database_up = true;
    metrics_.is_rewound = false;
    metrics_.tick_failed_at.reset();
    if (reply.counts.is_repeat) {
        return;
    }
    ++metrics_.ticks;
    metrics_.tick_seconds += took.count();
    for (std::size_t i = 0; i < Metrics::bucket_seconds.size(); ++i) {
        metrics_.ticks_within.at(i) += took.count() <= Metrics::bucket_seconds.at(i) ? 1 : 0;
    }
    metrics_.events += std::ssize(reply.events);
    metrics_.round_trips += reply.counts.store_calls;
    metrics_.counts.requests += reply.counts.requests;
    metrics_.counts.queued += reply.counts.queued;
    for (const auto& [code, count] : reply.counts.refusals) {
        metrics_.counts.refusals[code] += count;
    }
    metrics_.unknown_kills.add(reply.counts.unknown_kills);
    for (const world::Fault& fault : reply.counts.faults) {
        ++metrics_.faults[fault.what];
    }
    for (const world::Mismatch& mismatch : reply.counts.mismatches) {
        ++metrics_.mismatches[boost::describe::enum_to_string(mismatch.kind, "")];
    }
    Sample& sample = this_second();
    sample.slowest_tick_ms = std::max(sample.slowest_tick_ms.value_or(0), 1000 * took.count());
    sample.queue_depth = std::max(sample.queue_depth, reply.counts.queued);
}

void Status::note_game_is_alive() {
    const std::scoped_lock lock(mutex_);
    metrics_.silent_since = std::chrono::steady_clock::now();
    metrics_.game_was_heard = true;
}

void Status::count_queue(db::QueueDepth depth) {
    const std::scoped_lock lock(mutex_);
    metrics_.queue = depth;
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

Metrics Status::metrics() const {
    const std::scoped_lock lock(mutex_);
    return metrics_;
}

std::deque<Sample> Status::samples() const {
    const std::scoped_lock lock(mutex_);
    return samples_;
}

}  // namespace heel::host
