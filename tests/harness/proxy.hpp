#pragma once

#include <atomic>
#include <chrono>
#include <list>
#include <string>
#include <thread>

#include "support/files.hpp"

namespace heel::test {

/// Stands between heel and a PostgreSQL of the tests' own, on a free port of loopback.
class Proxy {
public:
    /// `url` is a connection string whose host is the folder of the server's socket. `delay` is added to each
    /// answer.
    explicit Proxy(std::string url, std::chrono::microseconds delay = {});

    /// The same database, reached through the proxy.
    std::string url() const;
    /// How often the server has finished answering and has waited for more.
    std::int64_t round_trips() const { return round_trips_; }
    /// While it is silent, it passes nothing on and closes nothing.
    void set_silent(bool silent) { silent_ = silent; }

private:
    void accept(const std::stop_token& stop);
    void relay(const std::stop_token& stop, const Descriptor& client);

    std::string url_;
    std::chrono::microseconds delay_;
    Descriptor listener_;
    std::atomic<std::int64_t> round_trips_ = 0;
    std::atomic<bool> silent_ = false;
    std::list<std::jthread> relays_;
    std::jthread acceptor_;
};

/// The folder that a connection string's `host` names.
std::string socket_folder(const std::string& url);

}  // namespace heel::test
