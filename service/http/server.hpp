#pragma once

#include <functional>
#include <memory>
#include <string>

namespace heel::http {

struct Request {
    std::string method;
    std::string target;
    std::string body;
};

/// The body is JSON.
struct Response {
    int status = 200;
    std::string body;
    /// For a 405, the method that the route does take.
    std::string allow;
};

class Handler {
public:
    virtual ~Handler() = default;

    virtual Response handle(const Request& request) = 0;
    /// For a request that the server turns away by itself.
    virtual Response error(int status, std::string_view code, std::string_view text) = 0;
};

/// An HTTP/1.1 server on one thread. The handler is called for one whole request at a time, so it needs no
/// locks, and a slow client holds up no one.
class Server {
public:
    /// Binds HOST:PORT, which must be on loopback. Port 0 picks a free one.
    explicit Server(const std::string& address);
    ~Server();

    std::string url() const;
    /// Returns after SIGINT or SIGTERM, once the replies under way have been sent.
    void run(Handler& handler);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace heel::http
