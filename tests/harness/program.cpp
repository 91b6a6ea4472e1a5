#include "tests/harness/program.hpp"

#include <csignal>
#include <thread>

#include <curl/curl.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/error.hpp"
#include "support/files.hpp"

namespace heel::test {
namespace {

constexpr std::size_t largest_output = std::size_t{1} << 30;

std::vector<std::string> prefixed(std::vector<std::string> prefix, std::vector<std::string> arguments) {
    std::ranges::move(arguments, std::back_inserter(prefix));
    return prefix;
}

std::size_t append_to_string(char* data, std::size_t /*one*/, std::size_t count, void* text) {
    static_cast<std::string*>(text)->append(data, count);
    return count;
}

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
    return Running(prefixed({heel_program()}, std::move(arguments))).finish();
}

Served::Served(std::vector<std::string> arguments)
    : process_(prefixed({heel_program(), "serve", "--listen", "127.0.0.1:0"}, std::move(arguments))) {
    const std::string line = process_.first_line();
    ensure(line.starts_with("listening on http://127.0.0.1:"), "serve says where it listens");
    url_ = line.substr(line.find("http"));
}

Finished Served::stop(int signal) {
    process_.signal(signal);
    return process_.finish();
}

HttpReply Served::request(const std::string& path, const std::string* body) const {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(), curl_easy_cleanup);
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
        curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
    HttpReply reply;
    curl_easy_setopt(curl.get(), CURLOPT_URL, (url_ + path).c_str());
    curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
    curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, append_to_string);
    curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &reply.body);
    if (body != nullptr) {
        curl_easy_setopt(curl.get(), CURLOPT_HTTPHEADER, headers.get());
        curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, body->data());
        curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDSIZE, static_cast<long>(body->size()));
    }
    if (curl_easy_perform(curl.get()) == CURLE_OK) {
        curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &reply.status);
    }
    return reply;
}

}  // namespace heel::test
