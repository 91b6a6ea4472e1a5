#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "service/world/followers/follower.hpp"

namespace heel::world {

/// A reply's followers. Each has one entry: how it ended up, under the highest-ranking thing that befell it.
class FollowerUpdates {
public:
    void reserve(std::size_t count);
    FollowerUpdate& report(const AccountId& owner, const Follower& follower, Move move);
    /// Forgets a follower that came and went before the game saw it.
    void forget(FollowerId id);

    void set_savepoint() { entries_at_savepoint_ = entries_.size(); }
    void roll_back_to_savepoint();
    void release_savepoint();

    /// The despawns are in order of id, and have no places.
    std::vector<FollowerUpdate> despawns() const;
    /// The updates are in order of id.
    std::vector<FollowerUpdate> take();

private:
    struct Entry {
        FollowerUpdate update;
        bool is_forgotten = false;
    };

    Entry& edit(FollowerId id);

    std::vector<Entry> entries_;
    boost::unordered_flat_map<std::int64_t, std::size_t> index_;
    std::size_t entries_at_savepoint_ = 0;
    /// Older entries as they were before each write since the savepoint.
    std::vector<std::pair<std::size_t, Entry>> undo_;
};

}  // namespace heel::world
