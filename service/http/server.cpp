// The only file that includes Beast, which is slow to compile.
#include "service/http/server.hpp"

#include <csignal>
#include <set>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>

#include "service/world/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::size_t max_connections = 256;
/// To send a whole request, counted from the last reply; and to take a whole reply.
constexpr auto idle_limit = std::chrono::seconds(120);
/// To take a reply once the server is stopping, or to stop sending a request that was refused.
constexpr auto parting_limit = std::chrono::seconds(2);

tcp::endpoint parse_address(const std::string& address) {
    const std::size_t colon = address.rfind(':');
    const std::int64_t port =
        colon != std::string::npos ? parse_integer(address.substr(colon + 1)).value_or(-1) : -1;
    std::string host = address.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    }
    error_code error;
    const auto ip = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error || port < 0 || port > 0xFFFF) {
        fail("cannot listen on {}: expected HOST:PORT, such as 127.0.0.1:7337", quote(address));
    }
    if (!ip.is_loopback()) {
        fail("cannot listen on {}: heel has no authentication, so it listens on loopback only",
             quote(address));
    }
    return {ip, static_cast<std::uint16_t>(port)};
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Handler& handler, std::set<Connection*>& all)
        : socket_(std::move(socket)), deadline_(socket_.get_executor()), handler_(handler), all_(all) {
        all_.insert(this);
        error_code ignored;
        std::ignore = socket_.set_option(tcp::no_delay(true), ignored);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { all_.erase(this); }

    void read_request() {
        parser_.emplace().body_limit(world::limits::body_bytes);
        close_after(idle_limit);
        beast::http::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_header));
    }

    void stop() {
        keep_alive_ = false;
        close_after(replying_ ? parting_limit : std::chrono::seconds(0));
    }

private:
    using Step = void (Connection::*)(error_code);

    /// One handler type for every operation, so that Beast's templates are compiled once.
    std::function<void(error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](error_code error, std::size_t) { (*self.*step)(error); };
    }

    void close_after(std::chrono::seconds limit) {
        deadline_.expires_after(limit);
        deadline_.async_wait([weak = weak_from_this()](error_code error) {
            if (const auto self = weak.lock(); self && !error) {
                std::ignore = self->socket_.close(error);
            }
        });
    }

    void on_header(error_code error) {
        if (error) {
            on_body(error);
        } else if (equal_ignoring_case(parser_->get()[beast::http::field::expect], "100-continue")) {
            output_ = "HTTP/1.1 100 Continue\r\n\r\n";
            asio::async_write(socket_, asio::buffer(output_), then(&Connection::read_body));
        } else {
            read_body({});
        }
    }

    void read_body(error_code error) {
        if (!error) {
            beast::http::async_read(socket_, buffer_, *parser_, then(&Connection::on_body));
        }
    }

    void on_body(error_code error) {
        using Fault = beast::http::error;
        if (!error) {
            auto message = parser_->release();
            keep_alive_ = keep_alive_ && message.keep_alive();
            reply(handler_.handle({std::string(message.method_string()), std::string(message.target()),
                                   std::move(message.body())}),
                  message.method() != beast::http::verb::head);
        } else if (error != Fault::end_of_stream &&
                   error.category() == make_error_code(Fault::end_of_stream).category()) {
            keep_alive_ = false;
            reply(
                error == Fault::body_limit
                    ? handler_.error(413, "too_large",
                                     fmt::format("the body is over the limit of {} MiB",
                                                 world::limits::body_bytes >> 20))
                    : handler_.error(400, "bad_request", fmt::format("not valid HTTP: {}", error.message())),
                true);
        }
    }

    void reply(const Response& response, bool with_body) {
        output_ = fmt::format(
            "HTTP/1.1 {} {}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: "
            "{}\r\n{}\r\n{}",
            response.status, std::string_view(obsolete_reason(beast::http::int_to_status(response.status))),
            response.body.size(), keep_alive_ ? "keep-alive" : "close",
            response.allow.empty() ? "" : fmt::format("Allow: {}\r\n", response.allow),
            with_body ? std::string_view(response.body) : "");
        replying_ = true;
        close_after(idle_limit);
        asio::async_write(socket_, asio::buffer(output_), then(&Connection::on_replied));
    }

    void on_replied(error_code error) {
        replying_ = false;
        if (!error && keep_alive_) {
            read_request();
        } else if (!error) {
            std::ignore = socket_.shutdown(tcp::socket::shutdown_send, error);
            close_after(parting_limit);
            discard_input(error);
        }
    }

    /// Closing with input unread would reset the connection, and the client might never see the reply.
    void discard_input(error_code error) {
        constexpr std::size_t chunk = std::size_t{1} << 16;
        if (!error) {
            output_.resize(chunk);
            socket_.async_read_some(asio::buffer(output_), then(&Connection::discard_input));
        }
    }

    tcp::socket socket_;
    asio::steady_timer deadline_;
    Handler& handler_;
    std::set<Connection*>& all_;
    beast::flat_buffer buffer_;
    std::optional<beast::http::request_parser<beast::http::string_body>> parser_;
    std::string output_;
    bool keep_alive_ = true;
    bool replying_ = false;
};

}  // namespace

class Server::Listener {
public:
    explicit Listener(const std::string& address) {
        try {
            acceptor_ = tcp::acceptor(io_, parse_address(address));
        } catch (const boost::system::system_error& error) {
            fail("cannot listen on {}: {}", address, error.code().message());
        }
    }

    std::string url() const {
        const tcp::endpoint bound = acceptor_.local_endpoint();
        const std::string host = bound.address().to_string();
        return fmt::format("http://{}:{}", bound.address().is_v6() ? fmt::format("[{}]", host) : host,
                           bound.port());
    }

    void run(Handler& handler) {
        signals_.async_wait([this](error_code, int) {
            acceptor_.close();
            for (Connection* connection : connections_) {
                connection->stop();
            }
        });
        accept(handler);
        io_.run();
    }

private:
    void accept(Handler& handler) {
        acceptor_.async_accept([this, &handler](error_code error, tcp::socket socket) {
            if (!acceptor_.is_open()) {
                return;
            }
            if (!error && connections_.size() < max_connections) {
                std::make_shared<Connection>(std::move(socket), handler, connections_)->read_request();
            }
            accept(handler);
        });
    }

    std::set<Connection*> connections_;
    asio::io_context io_{1};
    tcp::acceptor acceptor_{io_};
    /// From construction, so that a signal during start-up still ends in an orderly stop.
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
};

Server::Server(const std::string& address) : listener_(std::make_unique<Listener>(address)) {}
Server::~Server() = default;

std::string Server::url() const {
    return listener_->url();
}

void Server::run(Handler& handler) {
    listener_->run(handler);
}

}  // namespace heel::http
