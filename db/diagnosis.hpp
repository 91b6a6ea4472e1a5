#pragma once

#include <string>

namespace heel::db {

/// What a second connection can find out about a statement that has not been answered.
struct Diagnosis {
    std::string cause;
    /// The server is running it, or at least is reachable.
    bool may_be_at_work = false;
    /// The statement waits for a lock or a standby, and would go on waiting after its connection has closed.
    bool is_waiting = false;
};

/// The statement is the one that begins with `mark`.
Diagnosis diagnose(const std::string& url, const std::string& mark);

}  // namespace heel::db
