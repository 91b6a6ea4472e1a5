#pragma once

#include <condition_variable>
#include <mutex>

#include "service/world/view.hpp"

namespace heel::host {

/// Hands a world's view from the tick's thread to readers. The tick holds the lock only to swap a pointer.
class PublishedView {
public:
    explicit PublishedView(const world::World& world) { publish(world); }

    /// The game is about to be told of a tick. Readers wait until `publish`, so that none sees an older
    /// world.
    void mark_stale() {
        const std::scoped_lock lock(mutex_);
        is_stale_ = true;
    }

    void publish(const world::World& world) {
        auto fresh = view_ && view_->revision == world.revision()
                         ? view_
                         : std::make_shared<const world::WorldView>(world::WorldView::of(world, view_.get()));
        {
            const std::scoped_lock lock(mutex_);
            view_.swap(fresh);
            is_stale_ = false;
        }
        published_.notify_all();
    }

    /// If a tick fails before it publishes, this gives the older view after a moment.
    std::shared_ptr<const world::WorldView> get() const {
        std::unique_lock lock(mutex_);
        published_.wait_for(lock, std::chrono::seconds(2), [this] { return !is_stale_; });
        return view_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::condition_variable published_;
    std::shared_ptr<const world::WorldView> view_;
    bool is_stale_ = false;
};

}  // namespace heel::host
