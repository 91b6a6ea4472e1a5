#include "tests/harness/program.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/error.hpp"
#include "support/files.hpp"

namespace heel::test {
namespace {

constexpr std::size_t largest_output = std::size_t{1} << 30;

}  // namespace

Running::Running(std::vector<std::string> command) {
    std::vector<char*> pointers(command.size() + 1);
    std::ranges::transform(command, pointers.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, scratch_.path("out").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, scratch_.path("err").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&pid_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ensure(error == 0, "the program starts");
}

Running::~Running() {
    signal(SIGTERM);
    signal(SIGCONT);
    reap(0);
}

bool Running::reap(int flags) {
    if (pid_ != 0 && ::waitpid(pid_, &status_, flags) == pid_) {
        pid_ = 0;
    }
    return pid_ == 0;
}

void Running::signal(int number) const {
    if (pid_ != 0) {
        ::kill(pid_, number);
    }
}

std::string Running::first_line() {
    while (true) {
        const bool ended = reap(WNOHANG);
        const std::string out = read_file(scratch_.path("out"), largest_output);
        if (const std::size_t end = out.find('\n'); end != std::string::npos) {
            return out.substr(0, end);
        }
        if (ended) {
            fail("it ended without a line: {}", finish().err);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

Finished Running::finish() {
    reap(0);
    return {WIFEXITED(status_) ? WEXITSTATUS(status_) : 128 + WTERMSIG(status_),
            read_file(scratch_.path("out"), largest_output), read_file(scratch_.path("err"), largest_output)};
}

Finished run_heel(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), heel_program());
    return Running(std::move(arguments)).finish();
}

}  // namespace heel::test
