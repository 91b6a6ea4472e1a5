#include "db/watchdog.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace heel::db {
namespace {

using std::chrono::milliseconds;

/// How long the other end has neither sent nor acknowledged anything. It is not known for a Unix socket.
milliseconds silence_of(const Descriptor& socket) {
    tcp_info info{};
    socklen_t size = sizeof info;
    return ::getsockopt(socket.number(), IPPROTO_TCP, TCP_INFO, &info, &size) == 0
               ? milliseconds(std::min(info.tcpi_last_data_recv, info.tcpi_last_ack_recv))
               : milliseconds::max();
}

}  // namespace

Watchdog::Watchdog(int socket, std::function<Diagnosis()> diagnose, std::function<void()> cancel)
    : socket_(::fcntl(socket, F_DUPFD_CLOEXEC, 0)),
      diagnose_(std::move(diagnose)),
      cancel_(std::move(cancel)),
      thread_([this](const std::stop_token& stop) { watch(stop); }) {}

// While calls follow each other, the thread is already due to wake in time, and is left asleep.
void Watchdog::arm(const Limits& limits) {
    const std::scoped_lock lock(mutex_);
    const Steady::time_point now = Steady::now();
    call_ = {limits, now, now + limits.timeout};
    if (call_->next_check < wakes_at_) {
        wakes_at_ = call_->next_check;
        changed_.notify_one();
    }
}

std::string Watchdog::disarm() {
    const std::scoped_lock lock(mutex_);
    call_.reset();
    return failure_;
}

void Watchdog::watch(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        if (Steady::now() >= wakes_at_) {
            if (call_ && Steady::now() >= call_->next_check) {
                check(lock);
            }
            wakes_at_ = call_ ? call_->next_check : Steady::time_point::max();
        }
        const Steady::time_point planned = wakes_at_;
        changed_.wait_until(lock, stop, planned, [&] { return wakes_at_ != planned; });
    }
}

void Watchdog::check(std::unique_lock<std::mutex>& lock) {
    const Call call = call_.value();
    const auto [timeout, patience] = call.limits;
    const bool has_patience = Steady::now() < call.began + timeout + patience;
    if (const milliseconds silence = silence_of(socket_); silence < timeout && has_patience) {
        call_->next_check = Steady::now() + timeout - silence;
        return;
    }
    lock.unlock();
    const Diagnosis found = diagnose_();
    lock.lock();
    if (!call_ || call_->began != call.began) {
        return;
    }
    if (found.may_be_at_work && has_patience) {
        call_->next_check = Steady::now() + timeout;
        return;
    }
    failure_ = fmt::format("no answer within {} ms{}{}", timeout.count(), found.cause.empty() ? "" : ": ",
                           found.cause);
    call_.reset();
    try {
        if (found.is_waiting) {
            cancel_();
        }
    } catch (const std::exception&) {
        failure_ += ", and it could not be cancelled";
    }
    ::shutdown(socket_.number(), SHUT_RDWR);
}

}  // namespace heel::db
