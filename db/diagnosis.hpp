#pragma once

#include <cstdint>
#include <string>

namespace heel::db {

/// Why a server process has not answered.
struct Diagnosis {
    /// It is running a statement, or the server is up and would not say.
    bool may_be_at_work = false;
    /// What it is waiting for. Empty if that is nothing, or is not known.
    std::string cause;
};

/// Asks over a connection of its own, which takes up to two seconds. A statement that waits for a lock or a
/// standby is cancelled, because the server would not notice that its client has gone.
Diagnosis diagnose(const std::string& url, std::int64_t backend);

}  // namespace heel::db
