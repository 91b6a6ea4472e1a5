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
        /// The child's stdin, stdout and stderr, and a descriptor that it inherits as number 3. -1 stands for
        /// /dev/null.
        int input = -1;
        int output = -1;
        int errors = -1;
        int inherited = -1;
        /// A server must not have it, because the caller's PG* variables are about some other database.
        bool has_environment = false;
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
