#include "db/private/private_cluster.hpp"

#include <algorithm>
#include <thread>

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/connection.hpp"
#include "db/private/server_programs.hpp"
#include "service/world/store.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace fs = std::filesystem;
namespace {

using Steady = std::chrono::steady_clock;

/// The folder as the server's programs see it.
const std::string server_view = "/proc/self/fd/3";
constexpr auto poll_interval = std::chrono::milliseconds(15);
/// Recovery after a crash can take a while.
constexpr auto longest_start = std::chrono::minutes(5);

SystemUser unprivileged_user() {
    for (const char* name : {"postgres", "nobody"}) {
        if (const passwd* entry = ::getpwnam(name)) {
            return {entry->pw_uid, entry->pw_gid};
        }
    }
    fail("PostgreSQL refuses to run as root, and there is no user called postgres or nobody to run it as");
}

}  // namespace

PrivateCluster::PrivateCluster(const fs::path& data_dir, IfRunning if_running,
                               std::chrono::milliseconds patience)
    : folder_(data_dir / "postgres") {
    prepare_folder();
    if (!lock_folder(if_running, patience)) {
        return;
    }
    log_ = Descriptor(
        ::openat(handle_.number(), "log", O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (log_.number() < 0 || (user_ && ::fchown(log_.number(), user_->uid, user_->gid) != 0)) {
        fail_with_errno(folder_ / "log", "cannot write");
    }
    const fs::path programs = find_programs();
    if (!fs::exists(folder_ / "data")) {
        create(programs);
    }
    // With the folder locked no server is running, though a killed one's process id may be in use again.
    fs::remove(folder_ / "data" / "postmaster.pid");
    fs::remove(folder_ / ".s.PGSQL.5432.lock");
    start(programs, longest_start);
}

void PrivateCluster::revive() {
    try {
        if (server_ && !server_->running()) {
            start(find_programs(),
                  std::chrono::seconds(1));  // a tick is waiting; the server goes on starting
        }
    } catch (const Error& error) {
        throw world::StoreUnavailable(error.what());
    }
}

std::string PrivateCluster::url(std::string_view database) const {
    return fmt::format("host=/proc/self/fd/{} hostaddr='' port=5432 user=heel dbname={}", handle_.number(),
                       database);
}

void PrivateCluster::prepare_folder() {
    std::error_code error;
    fs::create_directories(folder_.parent_path(), error);
    // Whoever can enter the folder can connect, so only its owner may.
    if (::mkdir(folder_.c_str(), 0700) != 0 && errno != EEXIST) {
        fail_with_errno(folder_, "cannot create");
    }
    handle_ = Descriptor(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    struct stat status{};
    if (handle_.number() < 0 || ::fstat(handle_.number(), &status) != 0 ||
        ::fchmod(handle_.number(), 0700) != 0) {
        fail_with_errno(folder_, "cannot open");
    }
    if (::geteuid() != 0) {
        return;
    }
    user_ = status.st_uid != 0 ? SystemUser{status.st_uid, status.st_gid} : unprivileged_user();
    if (status.st_uid == 0) {
        // All of it, for a folder that root has copied from elsewhere.
        for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
            if (::lchown(entry.path().c_str(), user_->uid, user_->gid) != 0) {
                fail_with_errno(entry.path(), "cannot hand to the server's user");
            }
        }
        if (::fchown(handle_.number(), user_->uid, user_->gid) != 0) {
            fail_with_errno(folder_, "cannot hand to the server's user");
        }
    }
}

/// The server inherits the lock, so after heel is killed it is held until the server too has gone.
bool PrivateCluster::lock_folder(IfRunning if_running, std::chrono::milliseconds patience) const {
    const auto deadline = Steady::now() + patience;
    while (::flock(handle_.number(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            fail_with_errno(folder_, "cannot lock");
        }
        if (if_running == IfRunning::visit && answers()) {
            return false;
        }
        if (Steady::now() >= deadline) {
            fail(
                "{}: another heel is using this data directory; for several worlds, share a database with "
                "--db",
                folder_.parent_path().string());
        }
        std::this_thread::sleep_for(poll_interval);
    }
    return true;
}

bool PrivateCluster::answers() const {
    try {
        const Connection trial(url());
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::optional<int> PrivateCluster::version_in(const fs::path& data_dir) {
    const fs::path file = data_dir / "postgres" / "data" / "PG_VERSION";
    return fs::exists(file)
               ? std::optional(static_cast<int>(parse_integer(trim(read_file(file))).value_or(0)))
               : std::nullopt;
}

fs::path PrivateCluster::find_programs() const {
    return within(folder_.string(), [&] { return find_server(version_in(folder_.parent_path())); });
}

Process::Options PrivateCluster::process_options() const {
    return {.user = user_, .output = log_.number(), .errors = log_.number(), .inherited = handle_.number()};
}

/// Under another name until it is whole, so that an interrupted first start is simply begun again.
void PrivateCluster::create(const fs::path& programs) {
    fs::remove_all(folder_ / "data.new");
    Process initdb(programs / "initdb",
                   {"--pgdata", server_view + "/data.new", "--username=heel", "--auth=trust",
                    "--encoding=UTF8", "--locale=C", "--no-sync"},
                   process_options());
    if (!initdb.wait()) {
        fail_with_log("cannot create the database");
    }
    // One sync of the file system is much quicker than initdb's of each file.
    if (::syncfs(handle_.number()) != 0 ||
        ::renameat(handle_.number(), "data.new", handle_.number(), "data") != 0 ||
        ::fsync(handle_.number()) != 0) {
        fail_with_errno(folder_, "cannot create the database");
    }
}

void PrivateCluster::start(const fs::path& programs, std::chrono::seconds patience) {
    server_.emplace(programs / "postgres",
                    std::vector<std::string>{"-D", server_view + "/data", "-k", server_view, "-p", "5432",
                                             "-c", "listen_addresses="},
                    process_options());
    for (const auto deadline = Steady::now() + patience; server_->running() && Steady::now() < deadline;) {
        if (answers()) {
            return;
        }
        std::this_thread::sleep_for(poll_interval);
    }
    fail_with_log("the database did not start");
}

void PrivateCluster::fail_with_log(std::string_view what) const {
    constexpr std::uint64_t tail_bytes = 500;
    const InputFile log(folder_ / "log");
    std::vector<std::uint8_t> tail(std::min(log.size(), tail_bytes));
    log.read_at(log.size() - tail.size(), tail);
    fail("{}: {}; its log ends: {}", folder_.string(), what,
         join(split(trim(std::string(tail.begin(), tail.end())), '\n'), " | "));
}

}  // namespace heel::db
