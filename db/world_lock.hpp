#pragma once

#include "db/connection.hpp"
#include "rates/dice.hpp"
#include "service/records.hpp"
#include "support/sha256.hpp"

namespace heel::db {

struct WorldIdentity {
    std::string name = "main";
    std::string realm = "osrs";
    std::string rules = "osrs";
    std::chrono::milliseconds lease = std::chrono::seconds(60);
    /// How long a statement may go unanswered.
    std::chrono::milliseconds timeout = std::chrono::seconds(2);
    /// It is stored, so that other worlds can prune for this one once it has stopped.
    service::Retention retention;
};

/// One process a world. The world is held by an advisory lock on the very connection that writes it, so a
/// process that has lost the one has lost the other, and cannot write behind its successor's back.
class WorldLock {
public:
    /// Waits up to `patience` for another process to let go. The server ends the session, and so frees the
    /// world, if this process then says nothing for the lease.
    void take(Connection& connection, const WorldIdentity& world, std::chrono::milliseconds patience);

private:
    /// Keys a second lock, which marks this process's session. One that it has given up on may linger on the
    /// server.
    std::string token_ = hex(rates::Secret::random().bytes);
};

}  // namespace heel::db
