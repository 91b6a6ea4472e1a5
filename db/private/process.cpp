#include "db/private/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.hpp"

namespace heel::db {
namespace {

constexpr int inherited_number = 3;
constexpr int cannot_run = 127;

/// Between fork and exec, so nothing here may allocate.
[[noreturn]] void become(char* const* arguments, const Process::Options& options, pid_t parent) {
    static constexpr std::array<const char*, 3> environment{"PATH=/usr/bin:/bin", "LC_ALL=C", nullptr};
    // Each descriptor is first copied out of the way, as it may have the number that another is to get.
    std::array sources{options.input, options.output, options.errors, options.inherited};
    for (int& source : sources) {
        source = ::fcntl(source >= 0 ? source : ::open("/dev/null", O_RDWR), F_DUPFD, inherited_number + 1);
    }
    bool wired = true;
    for (int number = 0; const int source : sources) {
        wired = wired && ::dup2(source, number++) >= 0;
    }
    ::closefrom(inherited_number + 1);
    const bool changed_user =
        !options.user || (::setgroups(0, nullptr) == 0 && ::setgid(options.user->gid) == 0 &&
                          ::setuid(options.user->uid) == 0);
    // A session of its own keeps Ctrl-C from reaching it first. A change of user clears the death signal, so
    // that comes after.
    if (wired && changed_user && ::setsid() >= 0 && ::chdir("/") == 0 &&
        ::signal(SIGINT, SIG_DFL) != SIG_ERR && ::prctl(PR_SET_PDEATHSIG, SIGINT) == 0 &&
        ::getppid() == parent) {
        ::execve(arguments[0], arguments,
                 options.has_environment ? environ : const_cast<char* const*>(environment.data()));
    }
    ::_exit(cannot_run);
}

}  // namespace

Process::Process(const std::filesystem::path& program, std::vector<std::string> arguments,
                 const Options& options) {
    arguments.insert(arguments.begin(), program.string());
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        pointers[i] = arguments[i].data();
    }
    const pid_t parent = ::getpid();
    pid_ = ::fork();
    if (pid_ < 0) {
        fail_with_errno(program, "cannot start");
    }
    if (pid_ == 0) {
        become(pointers.data(), options, parent);
    }
}

Process::~Process() {
    if (running()) {
        ::kill(pid_, SIGINT);
        reap(0);
    }
}

void Process::reap(int flags) {
    while (!status_) {
        int status = 0;
        const pid_t reaped = ::waitpid(pid_, &status, flags);
        if (reaped == 0) {
            return;
        }
        if (reaped > 0 || errno != EINTR) {
            status_ = reaped > 0 ? status : -1;
        }
    }
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

bool Process::wait() {
    reap(0);
    return status_ == 0;
}

}  // namespace heel::db
