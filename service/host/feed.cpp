#include "service/host/feed.hpp"

#include <fmt/core.h>

#include "service/world/sessions/erasure.hpp"

namespace heel::host {

void Feed::publish(std::int64_t tick, std::string reply) {
    const std::scoped_lock lock(mutex_);
    bytes_ += reply.size();
    replies_.emplace_back(tick, std::move(reply));
    while (replies_.size() > most_replies || (bytes_ > most_bytes && replies_.size() > 1)) {
        forgotten_ = replies_.front().first;
        bytes_ -= replies_.front().second.size();
        replies_.pop_front();
    }
    answer_if([&](const Waiter& waiter) { return waiter.after < tick; });
}

void Feed::listen(std::optional<std::int64_t> after, Listener listener) {
    const std::scoped_lock lock(mutex_);
    waiters_.push_back({after.value_or(last_tick()), Steady::now(), std::move(listener)});
    answer_if([&](const Waiter& waiter) { return !replies_.empty() && waiter.after < last_tick(); });
}

bool Feed::reset_if_behind(std::int64_t tick) {
    const std::scoped_lock lock(mutex_);
    if (tick <= last_tick()) {
        return false;
    }
    replies_.clear();
    bytes_ = 0;
    forgotten_ = tick;
    return true;
}

void Feed::erase_texts_of(const world::AccountId& id, const world::WorldConfig& world) {
    // The lock is taken for each reply, so that a tick never waits for more than one.
    for (std::int64_t done = -1;;) {
        const std::scoped_lock lock(mutex_);
        const auto next =
            std::ranges::find_if(replies_, [&](const auto& entry) { return entry.first > done; });
        if (next == replies_.end()) {
            return;
        }
        auto& [tick, reply] = *next;
        bytes_ -= reply.size();
        world::erase_from_reply(reply, id, world);
        bytes_ += reply.size();
        done = tick;
    }
}

void Feed::release(Steady::time_point before) {
    const std::scoped_lock lock(mutex_);
    answer_if([&](const Waiter& waiter) { return waiter.since < before; });
}

void Feed::answer_if(const std::function<bool(const Waiter&)>& is_due) {
    waiters_.remove_if([&](const Waiter& waiter) {
        const bool due = is_due(waiter);
        if (due) {
            waiter.listener(page(waiter.after));
        }
        return due;
    });
}

std::string Feed::page(std::int64_t after) const {
    std::string ticks;
    for (const auto& [tick, reply] : replies_) {
        if (tick > after) {
            ticks.append(ticks.empty() ? "" : ",").append(reply);
        }
    }
    return fmt::format(R"({{"ticks":[{}],"next":{},"missed":{}}})", ticks, std::max(after, last_tick()),
                       after < forgotten_);
}

}  // namespace heel::host
