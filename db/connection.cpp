#include "db/connection.hpp"

#include <algorithm>
#include <array>

#include <poll.h>
#include <pqxx/pqxx>

#include "db/watchdog.hpp"
#include "rates/dice.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

// Version 8 deprecates the calls that it still shares with Debian 12's 6.4.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace heel::db {
namespace {

using std::chrono::milliseconds;
using world::StoreUnavailable;

/// The DETAIL is left out, because it may show a row that holds a world's secret. The CONTEXT only repeats
/// heel's own functions.
std::string error_text(std::string_view what) {
    what = what.substr(0, std::min(what.find("DETAIL:"), what.find("CONTEXT:")));
    std::vector<std::string> lines = split(trim(what), '\n');
    std::ranges::transform(lines, lines.begin(),
                           [](const std::string& line) { return std::string(trim(line)); });
    return fmt::format("PostgreSQL: {}", join(lines, " "));
}

/// Whether waiting may help, by appendix A of PostgreSQL's manual: a lost connection, a read-only standby, a
/// rolled-back transaction, too few resources, a lock, an operator's doing, or a system error. The whole
/// codes are for a schema, table or function that a restore has replaced.
bool is_outage(std::string_view state) {
    constexpr std::array<std::string_view, 11> codes{"",   "08", "25",    "40",    "53",   "55",
                                                     "57", "58", "3F000", "42P01", "XX000"};
    return std::ranges::count(codes, state.substr(0, 2)) + std::ranges::count(codes, state) > 0;
}

/// Turns the libpqxx exception that is being handled into heel's.
[[noreturn]] void rethrow_as_own(bool is_connected) {
    try {
        throw;
    } catch (const pqxx::serialization_failure& error) {
        throw SerializationFailure(error_text(error.what()));
    } catch (const pqxx::deadlock_detected& error) {
        throw SerializationFailure(error_text(error.what()));
    } catch (const pqxx::sql_error& error) {
        if (error.sqlstate() == "42883") {
            // The text goes on to list every argument.
            throw StoreUnavailable(error_text(split(error.what(), '(').front() + " does not exist"));
        }
        if (is_connected && !is_outage(error.sqlstate())) {
            throw DamagedStore(error_text(error.what()));
        }
        throw StoreUnavailable(error_text(error.what()));
    } catch (const std::exception& error) {
        // Version 6.4 words every broken connection as a failure to get the client's encoding.
        throw StoreUnavailable(
            error_text(is_connected ? error.what() : "the connection to the server was lost"));
    }
}

pqxx::result execute_with(pqxx::transaction_base& transaction, const std::string& sql,
                          const std::vector<Parameter>& parameters) {
    std::vector<const char*> values(parameters.size());
    std::ranges::transform(parameters, values.begin(),
                           [](const Parameter& each) { return each.text.c_str(); });
#if PQXX_VERSION_MAJOR < 7
    return transaction.exec_params(sql, pqxx::prepare::make_dynamic_params(values));
#else
    pqxx::params bound;
    bound.append_multi(values);
    return transaction.exec_params(sql, bound);
#endif
}

std::vector<Row> to_rows(const pqxx::result& result) {
    std::vector<Row> rows;
    rows.reserve(result.size());
    for (const auto& row : result) {
        std::vector<std::optional<std::string>> cells;
        cells.reserve(row.size());
        for (const auto& field : row) {
            cells.push_back(field.is_null() ? std::nullopt
                                            : std::optional(std::string(field.c_str(), field.size())));
        }
        rows.emplace_back(std::move(cells));
    }
    return rows;
}

}  // namespace

struct Connection::Link {
    explicit Link(const std::string& connection_string)
        : url(connection_string), connection(connection_string) {
#if PQXX_VERSION_MAJOR < 7
        connection.inhibit_reactivation(true);
#endif
    }

    /// Empty if a time-out is not to be diagnosed.
    std::string url;
    /// Begins each statement, so that a diagnosis can find it among the server's, even behind a pooler.
    std::string mark = fmt::format("/* heel {} */ ", hex(rates::Secret::random().bytes).substr(0, 16));
    pqxx::connection connection;
    std::optional<Watchdog::Limits> limits;
    std::optional<Watchdog> watchdog;
};

Connection::Connection(const std::string& url, std::optional<milliseconds> timeout) {
    const Address address(url);
    try {
        link_ = std::make_unique<Link>(address.connection_string());
    } catch (const std::exception& error) {
        throw StoreUnavailable(
            error_text(address.errors_may_show_password()
                           ? "cannot connect; in a URL, write a password's @ as %40 and its / as %2F"
                           : error.what()));
    }
    if (timeout) {
        set_timeout(*timeout);
    }
}

Connection::~Connection() = default;

void Connection::set_timeout(milliseconds timeout, milliseconds patience) {
    Link& link = *link_;
    link.limits = {timeout, patience};
    if (!link.watchdog) {
        link.watchdog.emplace(
            link.connection.sock(),
            [&link] { return link.url.empty() ? Diagnosis() : diagnose(link.url, link.mark); },
            [&link] { link.connection.cancel_query(); });
    }
}

void Connection::skip_diagnosis() {
    link_->url.clear();
}

Server Connection::server() const {
    return {link_->connection.hostname(), link_->connection.port()};
}

// An idle server has nothing else to say.
bool Connection::has_ended() const {
    pollfd socket{link_->connection.sock(), POLLIN};
    return socket.fd < 0 || ::poll(&socket, 1, 0) != 0;
}

/// A call that was given up fails even if an answer came, because a cancelled wait for a standby looks like
/// a commit.
template <class Call>
auto Connection::watched(std::size_t bytes, const Call& call) {
    constexpr std::size_t bytes_a_millisecond = 256;
    Link& link = *link_;
    if (link.limits) {
        link.watchdog->arm(
            {link.limits->timeout, link.limits->patience + milliseconds(bytes / bytes_a_millisecond)});
    }
    const auto check_in_time = [&] {
        if (const std::string failure = link.watchdog ? link.watchdog->disarm() : ""; !failure.empty()) {
            throw StoreUnavailable(error_text(failure));
        }
    };
    pqxx::result result;
    try {
        pqxx::nontransaction transaction(link.connection);
        result = call(transaction);
    } catch (const std::exception&) {
        check_in_time();
        rethrow_as_own(link.connection.is_open());
    }
    check_in_time();
    return result;
}

std::vector<Row> Connection::query(const std::string& sql, const std::vector<Parameter>& parameters) {
    std::size_t bytes = 0;
    for (const Parameter& parameter : parameters) {
        bytes += parameter.text.size();
    }
    return to_rows(watched(bytes, [&](pqxx::transaction_base& transaction) {
        return execute_with(transaction, link_->mark + sql, parameters);
    }));
}

void Connection::execute(const std::string& script) {
    watched(script.size(),
            [&](pqxx::transaction_base& transaction) { return transaction.exec(link_->mark + script); });
}

// The limit on idling keeps a process that is paused within a transaction from holding a world's rows.
void Connection::begin() {
    execute(fmt::format(R"(
        BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL client_min_messages = warning; {}
        SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off')",
                        link_->limits ? "SET LOCAL idle_in_transaction_session_timeout = '5s';" : ""));
}

void Connection::rollback() noexcept {
    try {
        execute("ROLLBACK");
    } catch (const std::exception&) {
        return;  // the server rolls back when a connection is lost
    }
}

// libpq gives no code for a failure to connect. A text that is not known here is waited out.
bool accepts_connections(const std::string& url) {
    try {
        const Connection trial(url);
        return true;
    } catch (const StoreUnavailable& error) {
        constexpr std::array<std::string_view, 6> lasting{"authentication", "password",         "pg_hba.conf",
                                                          "does not exist", "no such database", "invalid"};
        return std::ranges::any_of(lasting, [&](std::string_view sign) {
            return std::string_view(error.what()).find(sign) != std::string_view::npos;
        });
    }
}

}  // namespace heel::db

#pragma GCC diagnostic pop
