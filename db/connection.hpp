#pragma once

#include <chrono>
#include <memory>

#include "db/address.hpp"
#include "db/values.hpp"
#include "service/world/store.hpp"

namespace heel::db {

/// The transaction met a concurrent change and was rolled back. The server is still there.
class SerializationFailure : public world::StoreUnavailable {
public:
    using StoreUnavailable::StoreUnavailable;
};

/// A connection to PostgreSQL, on libpqxx. It leaves no setting, lock or prepared statement in the server's
/// session, so a pooler may give each transaction to another session.
///
/// An outage is a world::StoreUnavailable, after which the connection is of no more use. A statement that the
/// server refuses is a DamagedStore.
class Connection {
public:
    /// A URL or a libpq connection string. With no `timeout`, it waits for any answer.
    explicit Connection(const std::string& url,
                        std::optional<std::chrono::milliseconds> timeout = std::nullopt);
    ~Connection();

    /// How long the server may be silent. One that is seen to be at work is given `patience` more, and more
    /// again for a statement that is large.
    void set_timeout(std::chrono::milliseconds timeout, std::chrono::milliseconds patience = {});
    /// A time-out is then reported without asking the server for its cause.
    void skip_diagnosis();
    /// The host that answered, since an address may list several.
    Server server() const;
    /// Between statements: whether the server has closed the connection.
    bool has_ended() const;

    /// The transaction reads what is committed and commits durably, whatever the server's defaults are.
    void begin();
    void commit() { execute("COMMIT"); }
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

    /// One statement, in one round trip.
    std::vector<Row> query(const std::string& sql, const std::vector<Parameter>& parameters = {});
    /// Runs any number of statements, which take no parameters.
    void execute(const std::string& script);

private:
    struct Link;

    template <class Call>
    auto watched(std::size_t bytes, const Call& call);
    void rollback() noexcept;

    std::unique_ptr<Link> link_;
};

/// False while no server at the address takes the connection that it asks for. A wrong password or database
/// counts as an answer, since waiting would not mend it.
bool accepts_connections(const std::string& url);

}  // namespace heel::db
