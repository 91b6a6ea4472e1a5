#include "service/world/followers/follower_updates.hpp"

#include <ranges>

namespace heel::world {

void FollowerUpdates::reserve(std::size_t count) {
    index_.reserve(count);
    entries_.reserve(entries_.size() + count + count / 4);
}

FollowerUpdates::Entry& FollowerUpdates::edit(FollowerId id) {
    const auto [indexed, is_new] = index_.try_emplace(raw(id), entries_.size());
    if (is_new) {
        return entries_.emplace_back(Entry{{.id = id}});
    }
    if (indexed->second < entries_at_savepoint_) {
        undo_.emplace_back(indexed->second, entries_[indexed->second]);
    }
    return entries_[indexed->second];
}

FollowerUpdate& FollowerUpdates::report(const AccountId& owner, const Follower& follower, Move move) {
    FollowerUpdate& update = edit(follower.id).update;
    update.account = owner;
    update.look = follower.look;
    update.place = follower.position ? std::optional(follower.position->place) : std::nullopt;
    update.move = std::max(update.move, move);
    if (update.move > Move::transform) {
        update.via.reset();
        update.animation = {};
    }
    return update;
}

void FollowerUpdates::forget(FollowerId id) {
    edit(id).is_forgotten = true;
}

void FollowerUpdates::roll_back_to_savepoint() {
    for (auto& [index, entry] : undo_ | std::views::reverse) {
        entries_[index] = std::move(entry);
    }
    for (; entries_.size() > entries_at_savepoint_; entries_.pop_back()) {
        index_.erase(raw(entries_.back().update.id));
    }
}

void FollowerUpdates::release_savepoint() {
    undo_.clear();
    entries_at_savepoint_ = 0;
}

std::vector<FollowerUpdate> FollowerUpdates::despawns() const {
    std::vector<FollowerUpdate> despawns;
    for (const auto& [update, is_forgotten] : entries_) {
        if (update.move == Move::despawn) {
            despawns.push_back(
                {.id = update.id, .account = update.account, .look = update.look, .move = Move::despawn});
        }
    }
    std::ranges::sort(despawns, {}, &FollowerUpdate::id);
    return despawns;
}

std::vector<FollowerUpdate> FollowerUpdates::take() {
    std::vector<std::pair<std::int64_t, std::size_t>> order(index_.begin(), index_.end());
    std::ranges::sort(order);
    std::vector<FollowerUpdate> updates;
    updates.reserve(order.size());
    for (const auto& [id, index] : order) {
        if (!entries_[index].is_forgotten) {
            updates.push_back(std::move(entries_[index].update));
        }
    }
    return updates;
}

}  // namespace heel::world
