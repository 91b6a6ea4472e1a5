#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <unordered_map>

#include "db/values.hpp"
#include "service/world/store.hpp"

struct pg_conn;
struct pg_result;

namespace heel::db {

/// The transaction met a concurrent change and was rolled back. The server is still there.
class SerializationFailure : public world::StoreUnavailable {
public:
    using StoreUnavailable::StoreUnavailable;
};

/// A connection to PostgreSQL. Statements are sent without waiting for the ones before, in libpq's pipeline
/// mode, so any number of them cost one round trip.
///
/// An outage is a world::StoreUnavailable, after which the connection is of no more use. A statement that the
/// server refuses is a DamagedStore, and the statements sent with it are not run.
class Connection {
public:
    /// The rows of a statement that has been sent. It must not outlive its connection.
    class Result {
    public:
        /// Waits for the server, if it has not answered yet.
        const std::vector<Row>& rows() const;

    private:
        friend Connection;
        Connection* connection_ = nullptr;
        std::shared_ptr<std::optional<std::vector<Row>>> rows_ =
            std::make_shared<std::optional<std::vector<Row>>>();
    };

    /// A URL or a libpq connection string.
    explicit Connection(const std::string& url,
                        std::optional<std::chrono::milliseconds> timeout = std::nullopt);

    /// How long the server may be silent. One that is seen to be at work is given `patience` more, and more
    /// again for a transaction that has sent much.
    void set_timeout(std::chrono::milliseconds timeout, std::chrono::milliseconds patience = {});
    /// A time-out is then reported without asking the server for its cause.
    void skip_diagnosis() { url_.clear(); }
    /// Discourages table scans, because a plan that is made while a table is small is kept as it grows.
    void prefer_indexes();
    std::int64_t round_trips() const { return round_trips_; }
    /// Between statements: whether the server has closed the connection.
    bool has_ended() const;
    /// The server process that answered first.
    std::int64_t backend() const { return backend_; }
    /// Text to end an error with. It is empty unless a pooler stands between heel and the server.
    std::string_view pooler_hint() const;

    void begin() { send("BEGIN"); }
    void commit() { query("COMMIT"); }
    void rollback() noexcept;
    /// Commits what `work` does and returns its result, or rolls it back if it throws.
    template <class Work>
    auto in_transaction(const Work& work) {
        begin();
        try {
            auto result = work();
            commit();
            return result;
        } catch (...) {
            rollback();
            throw;
        }
    }

    /// The statement is prepared at its first use.
    Result send(const std::string& sql, const std::vector<Parameter>& parameters = {});
    /// Lets the server answer what has been sent, without waiting for it.
    void flush();
    std::vector<Row> query(const std::string& sql, const std::vector<Parameter>& parameters = {});
    /// Runs any number of statements, which take no parameters.
    void execute(const std::string& script);

private:
    using Steady = std::chrono::steady_clock;
    using Answer = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    /// An answer that the server owes: to a statement, to the preparing of one, or with neither, to a
    /// `flush`.
    struct Expected {
        std::shared_ptr<std::optional<std::vector<Row>>> rows;
        std::optional<std::string> preparing;
    };

    void require(int succeeded) const;
    void wait();
    Answer next_answer();
    void wait_for_socket(bool has_more_to_send);
    [[noreturn]] void fail_with(const pg_result& error) const;

    /// For the second connection that a diagnosis needs.
    std::string url_;
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
    std::int64_t backend_ = 0;
    std::optional<std::chrono::milliseconds> timeout_;
    std::chrono::milliseconds patience_{};
    /// The name that each statement was prepared under.
    std::unordered_map<std::string, std::string> names_;
    std::size_t statements_prepared_ = 0;
    std::deque<Expected> expected_;
    std::size_t bytes_in_transaction_ = 0;
    std::int64_t round_trips_ = 0;
};

/// False while the server is starting or cannot be reached. A wrong password or database still counts as an
/// answer.
bool accepts_connections(const std::string& url);

}  // namespace heel::db
