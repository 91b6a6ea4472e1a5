#include "tests/harness/proxy.hpp"

#include <array>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "support/error.hpp"

namespace heel::test {
namespace {

constexpr int poll_milliseconds = 20;

/// Empty if the sender has closed.
std::string receive(int from) {
    std::string bytes(std::size_t{1} << 16, '\0');
    bytes.resize(std::max<ssize_t>(::read(from, bytes.data(), bytes.size()), 0));
    return bytes;
}

/// False if either side has closed.
bool pass_on(std::string_view bytes, int to) {
    return !bytes.empty() && ::send(to, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

/// Whether the server's last message is ReadyForQuery: a Z, its length of 5, and one byte of status.
bool ends_an_answer(std::string_view bytes) {
    constexpr std::string_view head("Z\0\0\0\5", 5);
    return !bytes.empty() && bytes.substr(0, bytes.size() - 1).ends_with(head);
}

}  // namespace

std::string socket_folder(const std::string& url) {
    const std::size_t start = url.find('/');
    return url.substr(start, url.find(' ', start) - start);
}

Proxy::Proxy(std::string url, std::chrono::microseconds delay)
    : url_(std::move(url)), delay_(delay), listener_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    ensure(::bind(listener_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
               ::listen(listener_.number(), SOMAXCONN) == 0,
           "the proxy listens");
    acceptor_ = std::jthread([this](const std::stop_token& stop) { accept(stop); });
}

std::string Proxy::url() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ensure(::getsockname(listener_.number(), reinterpret_cast<sockaddr*>(&address), &size) == 0,
           "the proxy has a port");
    return fmt::format("{} host=127.0.0.1 port={} sslmode=disable gssencmode=disable", url_,
                       ntohs(address.sin_port));
}

void Proxy::accept(const std::stop_token& stop) {
    for (pollfd listening{listener_.number(), POLLIN}; !stop.stop_requested();) {
        if (::poll(&listening, 1, poll_milliseconds) > 0) {
            relays_.emplace_back(
                [this, client = Descriptor(::accept4(listener_.number(), nullptr, nullptr, SOCK_CLOEXEC))](
                    const std::stop_token& own) { relay(own, client); });
        }
    }
}

void Proxy::relay(const std::stop_token& stop, const Descriptor& client) {
    const int on = 1;
    ::setsockopt(client.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const Descriptor server(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX};
    (socket_folder(url_) + "/.s.PGSQL.5432").copy(std::data(address.sun_path), sizeof address.sun_path - 1);
    bool is_open =
        ::connect(server.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;

    // A message may be split between two reads.
    std::string tail;
    std::array<pollfd, 2> sides{{{client.number(), POLLIN}, {server.number(), POLLIN}}};
    for (bool client_spoke_last = false; is_open && !stop.stop_requested();) {
        if (::poll(sides.data(), sides.size(), poll_milliseconds) <= 0) {
            continue;
        }
        if (silent_) {
            std::this_thread::sleep_for(std::chrono::milliseconds(poll_milliseconds));
        } else if (sides[1].revents != 0) {
            std::this_thread::sleep_for(
                std::exchange(client_spoke_last, false) ? delay_ : std::chrono::microseconds());
            const std::string bytes = receive(server.number());
            tail = tail.substr(tail.size() - std::min<std::size_t>(tail.size(), 5)).append(bytes);
            round_trips_ += ends_an_answer(tail) ? 1 : 0;
            is_open = pass_on(bytes, client.number());
        } else {
            client_spoke_last = true;
            is_open = pass_on(receive(client.number()), server.number());
        }
    }
    ::shutdown(client.number(), SHUT_RDWR);
}

}  // namespace heel::test
