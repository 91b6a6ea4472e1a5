#pragma once

#include "db/connection.hpp"

namespace heel::db {

struct WorldIdentity {
    std::string name = "main";
    std::string realm = "osrs";
    std::string rules = "osrs";
    std::chrono::milliseconds lease = std::chrono::seconds(60);
    /// How long a statement may go unanswered.
    std::chrono::milliseconds timeout = std::chrono::seconds(2);
};

/// One process a world. The world is held by an advisory lock on the very connection that writes it, so a
/// process that has lost the one has lost the other, and cannot write behind its successor's back.
class WorldLock {
public:
    /// Waits up to `patience` for another process to let go. The server ends the session, and so frees the
    /// world, if this process then says nothing for the lease.
    void take(Connection& connection, const WorldIdentity& world, std::chrono::milliseconds patience);

private:
    /// Our last session, which may linger on the server with the lock after we have given up on it.
    std::optional<Row> session_;
};

}  // namespace heel::db
