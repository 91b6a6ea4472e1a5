#pragma once

#include <mutex>

#include "db/connection.hpp"
#include "service/world_file.hpp"

namespace heel::db {

struct WorldIdentity {
    std::string name = "main";
    std::string realm = "osrs";
    std::string rules = "osrs";
    std::chrono::milliseconds lease = std::chrono::seconds(60);
    /// How long a statement may go unanswered.
    std::chrono::milliseconds timeout = std::chrono::seconds(2);
    /// The retention is stored, so that other worlds can prune for this one once it has stopped.
    service::Retention retention;
};

/// One process a world. The world is held by a random token in its row, which every commit checks, so a
/// process that has been replaced cannot write, however long it was paused. A counter would not do, because a
/// restore could make it give the same value twice.
///
/// Another process takes over at once if the holder has let go or is provably dead, and otherwise once the
/// holder's heartbeat has stood still for some seconds. A wrong guess costs the holder its world, and no
/// data.
class WorldLock {
public:
    explicit WorldLock(std::string world);

    /// Writes a new token, so that no earlier call of this process can still commit. Waits up to `patience`
    /// for another process to let go.
    void take(Connection& connection, std::chrono::milliseconds patience);
    void release(Connection& connection) const;

    // Any thread may call these.
    std::string token() const;
    /// The address, with the host on which the world was last taken first.
    std::string prefer_own_server(const std::string& url) const;
    /// Throws world::StoreUnavailable unless the connection's server has this process as the world's holder.
    void check_server(Connection& connection) const;

private:
    struct Sighting {
        std::string holder;
        std::int64_t heartbeat = 0;
        std::chrono::steady_clock::time_point since;
        bool is_dead = false;
    };

    struct Timeline {
        std::string cluster;
        std::int64_t number = 0;
    };

    /// Throws world::StoreUnavailable if the server is a former primary of the one that the world was on.
    Timeline check_timeline(Connection& connection) const;
    void note_holder(const Row& row);

    std::string world_;
    /// Begins each of this lock's tokens.
    std::string own_;
    /// The other process that last had the world.
    Sighting other_;
    Timeline timeline_;
    mutable std::mutex mutex_;
    std::string token_;
    /// The token of a `take` that is under way.
    std::string next_token_;
    Server server_;
};

}  // namespace heel::db
