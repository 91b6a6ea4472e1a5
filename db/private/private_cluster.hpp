#pragma once

#include <chrono>

#include "db/private/process.hpp"
#include "support/files.hpp"

namespace heel::db {

/// A PostgreSQL server of heel's own, in DIR/postgres, reached only through a Unix socket there. It runs for
/// as long as this object lives, and stops by itself if heel is killed.
///
/// Both sides reach the folder as /proc/self/fd/N. That keeps the socket's path within its limit of 107 bytes
/// however deep DIR is, and lets root keep DIR under a folder that the server's user may not enter.
class PrivateCluster {
public:
    /// What to do if another heel is running the server.
    enum class IfRunning : std::uint8_t { wait, visit };

    /// Creates it if need be. Waits up to `patience` for another heel to let go of the folder.
    explicit PrivateCluster(const std::filesystem::path& data_dir, IfRunning if_running = IfRunning::wait,
                            std::chrono::milliseconds patience = std::chrono::seconds(10));

    /// The major version of PostgreSQL that made it. None if it has yet to be made.
    static std::optional<int> version_in(const std::filesystem::path& data_dir);

    /// Good within this process only.
    std::string url(std::string_view database = "postgres") const;

    /// Starts the server again if it has died. A failure is a world::StoreUnavailable.
    void revive();

private:
    void prepare_folder();
    /// False if it is visiting another heel's server instead.
    bool lock_folder(IfRunning if_running, std::chrono::milliseconds patience) const;
    bool answers() const;
    std::filesystem::path find_programs() const;
    void create(const std::filesystem::path& programs);
    void start(const std::filesystem::path& programs, std::chrono::seconds patience);
    Process::Options process_options() const;
    [[noreturn]] void fail_with_log(std::string_view what) const;

    std::filesystem::path folder_;
    std::optional<SystemUser> user_;
    Descriptor handle_;
    Descriptor log_;
    std::optional<Process> server_;
};

}  // namespace heel::db
