#include "db/watchdog.hpp"

#include <condition_variable>

#include <fcntl.h>
#include <sys/socket.h>

namespace heel::db {

Watchdog::Watchdog(int socket) : socket_(::fcntl(socket, F_DUPFD_CLOEXEC, 0)) {
    if (socket_.number() < 0) {
        fail_with_errno("the connection", "cannot watch");
    }
    thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

// It looks now and then, so that arming it costs a statement no system call.
void Watchdog::watch(const std::stop_token& stop) {
    constexpr auto interval = std::chrono::milliseconds(50);
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        if (Steady::now() > deadline_.load()) {
            bitten_ = true;
            ::shutdown(socket_.number(), SHUT_RDWR);
            return;
        }
    }
}

}  // namespace heel::db
