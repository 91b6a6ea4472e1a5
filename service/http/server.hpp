#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace heel::http {

struct Request {
    std::string method;
    std::string target;
    /// The names are in lower case. A header that was sent twice has its values joined by commas.
    std::map<std::string, std::string, std::less<>> headers;
    std::string body;
};

struct Response {
    int status = 200;
    std::string body;
    std::string_view content_type = "application/json";
    /// Whole lines, each ending in CRLF.
    std::string headers;
};

/// To be called once, from any thread.
using Respond = std::function<void(Response)>;

/// Is called on the server's thread, which it must not block.
class Handler {
public:
    virtual ~Handler() = default;

    /// Sees a request before its body is read, and may turn it away.
    virtual std::optional<Response> screen(const Request& request) = 0;
    virtual void handle(Request request, Respond respond) = 0;
    /// Words the reply to a request that the server turns away by itself.
    virtual Response error(int status, std::string_view code, std::string_view text) = 0;
    /// Whoever waits for something that may never come should be answered now.
    virtual void stopping() = 0;
};

/// An HTTP/1.1 server that does all its reading and writing on one thread, without ever waiting for a client.
class Server {
public:
    enum class Exposure : std::uint8_t { loopback_only, anywhere };

    /// Binds HOST:PORT. Port 0 picks a free one.
    Server(const std::string& address, Exposure exposure);
    ~Server();

    std::string url() const;
    /// Returns after SIGINT or SIGTERM, once the requests under way have been answered.
    void run(Handler& handler);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace heel::http
