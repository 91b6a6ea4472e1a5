#pragma once

#include <deque>
#include <list>
#include <mutex>
#include <optional>

#include "service/host/worker.hpp"
#include "service/world/state.hpp"

namespace heel::host {

/// The latest replies of a world that ticks by itself, and those who wait for the next. For any thread.
class Feed {
public:
    /// Is given {"ticks", "next", "missed"} as JSON.
    using Listener = std::function<void(std::string)>;

    static constexpr std::size_t most_replies = 1'000;
    static constexpr std::size_t most_bytes = std::size_t{32} << 20;
    static constexpr auto longest_wait = std::chrono::seconds(25);

    /// The replies up to `last_tick` went with the process that gave them.
    explicit Feed(std::int64_t last_tick) : forgotten_(last_tick) {}

    void publish(std::int64_t tick, std::string reply);
    /// Answers at once if there are replies after that tick, else when one comes. With none: after the last.
    void listen(std::optional<std::int64_t> after, Listener listener);
    /// If no tick of that number has been published, by this process or one before it, empties the feed, goes
    /// on from that tick, and returns true.
    bool reset_if_behind(std::int64_t tick);
    void erase_texts_of(const world::AccountId& id, const world::WorldConfig& world);
    /// Gives an empty answer to all who have waited since before then.
    void release(Steady::time_point before);

private:
    struct Waiter {
        std::int64_t after;
        Steady::time_point since;
        Listener listener;
    };

    std::int64_t last_tick() const { return replies_.empty() ? forgotten_ : replies_.back().first; }
    std::string page(std::int64_t after) const;
    void answer_if(const std::function<bool(const Waiter&)>& is_due);

    std::mutex mutex_;
    std::deque<std::pair<std::int64_t, std::string>> replies_;
    std::size_t bytes_ = 0;
    std::int64_t forgotten_;
    std::list<Waiter> waiters_;
};

}  // namespace heel::host
