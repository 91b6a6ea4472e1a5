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
    int pid() const { return pid_; }
    void signal(int number) const;
    Finished finish();

private:
    bool reap(int flags);

    Scratch scratch_;
    int pid_ = 0;
    int status_ = 0;
};

Finished run_heel(std::vector<std::string> arguments);

}  // namespace heel::test
