#pragma once

#include "support/json.hpp"
#include "tests/harness/paths.hpp"

namespace heel::test {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;

    json::value json() const { return parse_json(out); }
};

/// A real process, with its output in files. Killed if it is still running at the end.
class Running {
public:
    explicit Running(std::vector<std::string> command);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();

    /// Waits until it has printed a whole line.
    std::string first_line();
    void signal(int number) const;
    Finished finish();

private:
    bool reap(int flags);

    Scratch scratch_;
    int pid_ = 0;
    int status_ = 0;
};

Finished run_heel(std::vector<std::string> arguments);

struct HttpReply {
    /// 0 if there was no answer.
    long status = 0;
    std::string body;

    json::value json() const { return parse_json(body); }
};

/// `heel serve` on a free port of loopback.
class Served {
public:
    explicit Served(std::vector<std::string> arguments);

    HttpReply get(const std::string& path) const { return request(path, nullptr); }
    HttpReply post(const std::string& path, const std::string& body) const { return request(path, &body); }
    Finished stop(int signal);

private:
    HttpReply request(const std::string& path, const std::string* body) const;

    Running process_;
    std::string url_;
};

}  // namespace heel::test
