// The only file that includes Beast, which is slow to compile.
#include "service/http/server.hpp"

#include <csignal>
#include <set>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/status.hpp>
#include <sys/resource.h>

#include "service/world/limits.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using boost::system::error_code;

/// The bodies that all connections together may hold.
constexpr std::size_t body_budget = 4 * world::limits::body_bytes;
/// The time to send the head of a connection's first request.
constexpr auto greeting_limit = std::chrono::seconds(10);
/// The time to send the head of a later request, and to be answered.
constexpr auto idle_limit = std::chrono::seconds(120);
/// The time to send a body, or to take a reply.
constexpr auto transfer_limit = std::chrono::seconds(30);
/// The time to take a reply once the server is stopping, or to stop sending a request that was refused.
constexpr auto parting_limit = std::chrono::seconds(2);
constexpr std::size_t read_bytes = std::size_t{1} << 16;

tcp::endpoint parse_address(const std::string& address, Server::Exposure exposure) {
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
    if (!ip.is_loopback() && exposure == Server::Exposure::loopback_only) {
        fail("cannot listen on {}: with --no-auth, heel listens on loopback only", quote(address));
    }
    return {ip, static_cast<std::uint16_t>(port)};
}

/// How much a write may hand to the kernel. By itself, Asio hands over 64 KiB at a time.
std::size_t all_at_once(error_code error, std::size_t /*written*/) {
    return error ? 0 : std::numeric_limits<std::size_t>::max();
}

/// Some descriptors are left for the database, the recording and the files of a reload.
std::size_t most_connections() {
    constexpr rlim_t usual = 256;
    constexpr rlim_t reserved = 32;
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    return std::clamp(files.rlim_cur, reserved + 1, usual + reserved) - reserved;
}

/// Beast's string_body reserves all that Content-Length promises. This grows with the bytes that arrive.
struct GrowingBody {
    using value_type = std::string;  // NOLINT(readability-identifier-naming): Beast's name

    class reader {  // NOLINT(readability-identifier-naming): Beast's name
    public:
        template <class Header>
        reader(Header& /*header*/, std::string& body) : body_(body) {}
        static void init(const boost::optional<std::uint64_t>& /*length*/, error_code& error) { error = {}; }
        std::size_t put(asio::const_buffer bytes, error_code& error) {
            error = {};
            body_.append(static_cast<const char*>(bytes.data()), bytes.size());
            return bytes.size();
        }
        static void finish(error_code& error) { error = {}; }

    private:
        std::string& body_;
    };
};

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
        buffer_.reserve(read_bytes);  // or Beast would read 512 bytes at a time
        waiting_since_ = Steady::now();
        close_after(admitted_ ? idle_limit : greeting_limit);
        beast::http::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_header));
    }

    void stop() {
        stopping_ = true;
        if (stage_ != Stage::serving) {
            close_after(stage_ == Stage::replying ? parting_limit : std::chrono::seconds(0));
        }
    }

    /// When there are too many connections, the lowest is closed. A game posts, and a probe or a page does
    /// not.
    auto worth() const { return std::tuple(has_posted_, stage_ == Stage::serving, waiting_since_); }

    void close() {
        error_code ignored;
        std::ignore = socket_.close(ignored);
        deadline_.cancel();
        all_.erase(this);
    }

private:
    using Steady = std::chrono::steady_clock;
    enum class Stage : std::uint8_t { reading, serving, replying };
    using Step = void (Connection::*)(error_code);

    /// One handler type for every operation, so that Beast's templates are compiled once.
    std::function<void(error_code, std::size_t)> then(Step step) {
        return [self = shared_from_this(), step](error_code error, std::size_t) { (*self.*step)(error); };
    }

    void close_after(std::chrono::seconds limit) {
        deadline_.expires_after(limit);
        deadline_.async_wait([weak = weak_from_this()](error_code error) {
            if (const auto self = weak.lock(); self && !error) {
                self->close();
            }
        });
    }

    void on_header(error_code error) {
        if (error) {
            refuse_malformed(error);
            return;
        }
        const auto& head = parser_->get();
        request_ = {std::string(head.method_string()), std::string(head.target())};
        for (const auto& field : head) {
            std::string& value = request_.headers[lower(field.name_string())];
            value.append(value.empty() ? "" : ",").append(field.value());
        }
        keep_alive_ = head.keep_alive();
        is_head_ = head.method() == beast::http::verb::head;
        close_after(transfer_limit);
        if (std::optional<Response> refusal = handler_.screen(request_)) {
            keep_alive_ = keep_alive_ && parser_->is_done();
            reply(std::move(*refusal));
            return;
        }
        has_posted_ = has_posted_ || head.method() == beast::http::verb::post;
        if (equal_ignoring_case(head[beast::http::field::expect], "100-continue")) {
            output_ = "HTTP/1.1 100 Continue\r\n\r\n";
            asio::async_write(socket_, asio::buffer(output_), then(&Connection::read_body));
        } else {
            read_body({});
        }
    }

    void read_body(error_code error) {
        if (error) {
            refuse_malformed(error);
        } else if (!count_body()) {
            keep_alive_ = false;
            reply(handler_.error(503, "busy", "too many large bodies are under way; send this one again"));
        } else if (parser_->is_done()) {
            serve();
        } else {
            beast::http::async_read_some(socket_, buffer_, *parser_, then(&Connection::read_body));
        }
    }

    /// Over the budget, the largest body that is still arriving gives way, so that a tick is not kept out.
    /// False if that is this one.
    bool count_body() {
        body_bytes_ = parser_->get().body().size();
        std::size_t total = 0;
        Connection* largest = this;
        for (Connection* other : all_) {
            total += other->body_bytes_;
            largest = other->stage_ == Stage::reading && other->body_bytes_ > largest->body_bytes_ ? other
                                                                                                   : largest;
        }
        if (total > body_budget && largest != this) {
            largest->close();
        }
        return total <= body_budget || largest != this;
    }

    void refuse_malformed(error_code error) {
        using Fault = beast::http::error;
        if (error != Fault::end_of_stream &&
            error.category() == make_error_code(Fault::end_of_stream).category()) {
            keep_alive_ = false;
            is_head_ = false;
            reply(
                error == Fault::body_limit
                    ? handler_.error(413, "too_large",
                                     fmt::format("the body is over the limit of {} MiB",
                                                 world::limits::body_bytes >> 20))
                    : handler_.error(400, "bad_request", fmt::format("not valid HTTP: {}", error.message())));
        }
    }

    void serve() {
        stage_ = Stage::serving;
        request_.body = std::move(parser_->release().body());
        // While no read or write is under way, this keeps the connection alive, on the server's thread alone.
        deadline_.expires_after(idle_limit);
        deadline_.async_wait([self = shared_from_this()](error_code) {});
        handler_.handle(std::move(request_),
                        [executor = socket_.get_executor(), weak = weak_from_this()](Response response) {
                            asio::post(executor, [weak, response = std::move(response)]() mutable {
                                if (const auto self = weak.lock(); self && self->stage_ == Stage::serving) {
                                    self->admitted_ = true;
                                    self->reply(std::move(response));
                                }
                            });
                        });
    }

    void reply(Response response) {
        body_bytes_ = 0;
        parser_.reset();
        keep_alive_ = keep_alive_ && !stopping_;
        output_ = fmt::format(
            "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n"
            "Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n"
            "Cross-Origin-Resource-Policy: same-origin\r\n{}\r\n",
            response.status, std::string_view(obsolete_reason(beast::http::int_to_status(response.status))),
            response.content_type, response.body.size(), keep_alive_ ? "keep-alive" : "close",
            response.headers);
        body_ = is_head_ ? "" : std::move(response.body);
        stage_ = Stage::replying;
        close_after(stopping_ ? parting_limit : transfer_limit);
        asio::async_write(socket_, std::array{asio::buffer(output_), asio::buffer(body_)}, all_at_once,
                          then(&Connection::on_replied));
    }

    void on_replied(error_code error) {
        stage_ = Stage::reading;
        std::string().swap(body_);
        if (!error && keep_alive_ && !stopping_) {
            read_request();
        } else if (!error) {
            std::ignore = socket_.shutdown(tcp::socket::shutdown_send, error);
            close_after(parting_limit);
            discard_input(error);
        }
    }

    /// Closing with input unread would reset the connection, and the client might never see the reply.
    void discard_input(error_code error) {
        if (!error) {
            output_.resize(read_bytes);
            socket_.async_read_some(asio::buffer(output_), then(&Connection::discard_input));
        }
    }

    tcp::socket socket_;
    asio::steady_timer deadline_;
    Handler& handler_;
    std::set<Connection*>& all_;
    beast::flat_buffer buffer_;
    std::optional<beast::http::request_parser<GrowingBody>> parser_;
    std::string output_;
    /// The reply's, which is too large to be copied after its head.
    std::string body_;
    Request request_;
    Stage stage_ = Stage::reading;
    Steady::time_point waiting_since_;
    /// The size of the body that is being read or served.
    std::size_t body_bytes_ = 0;
    bool admitted_ = false;
    bool has_posted_ = false;
    bool is_head_ = false;
    bool keep_alive_ = true;
    bool stopping_ = false;
};

}  // namespace

class Server::Listener {
public:
    Listener(const std::string& address, Exposure exposure) {
        try {
            acceptor_ = tcp::acceptor(io_, parse_address(address, exposure));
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
        signals_.async_wait([this, &handler](error_code, int) {
            acceptor_.close();
            handler.stopping();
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
            // Idle clients must not be able to keep the game out.
            if (!connections_.empty() &&
                (error == asio::error::no_descriptors || connections_.size() >= most_connections_)) {
                (*std::ranges::min_element(connections_, {}, &Connection::worth))->close();
            }
            if (error) {
                // Without a pause the same error would come back at once, and the thread would spin.
                pause_.expires_after(std::chrono::milliseconds(20));
                pause_.async_wait([this, &handler](error_code) { accept(handler); });
                return;
            }
            std::make_shared<Connection>(std::move(socket), handler, connections_)->read_request();
            accept(handler);
        });
    }

    std::size_t most_connections_ = most_connections();
    std::set<Connection*> connections_;
    asio::io_context io_;
    tcp::acceptor acceptor_{io_};
    asio::steady_timer pause_{io_};
    /// Signals are caught from construction on, so that one during start-up still ends in an orderly stop.
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
};

Server::Server(const std::string& address, Exposure exposure)
    : listener_(std::make_unique<Listener>(address, exposure)) {}
Server::~Server() = default;

std::string Server::url() const {
    return listener_->url();
}

void Server::run(Handler& handler) {
    listener_->run(handler);
}

}  // namespace heel::http
