#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace heel::db {

struct SystemUser {
    uid_t uid;
    gid_t gid;
};

/// A child process that cannot outlive this one: it gets SIGINT when this is destroyed, or this process dies.
class Process {
public:
    struct Options {
        std::optional<SystemUser> user;
        /// Where its stdout and stderr go.
        int output = -1;
        /// The one descriptor that it inherits, as number 3.
        int inherited = -1;
    };

    Process(const std::filesystem::path& program, std::vector<std::string> arguments, const Options& options);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool running();
    /// Whether it succeeded.
    bool wait();

private:
    void reap(int flags);

    pid_t pid_;
    std::optional<int> status_;
};

}  // namespace heel::db
