#include "db/connection.hpp"

#include <numeric>
#include <unordered_map>

#include <pqxx/pqxx>

#include "db/address.hpp"
#include "db/watchdog.hpp"
#include "service/world/store.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

/// heel's promises rest on these, whatever the server's defaults are.
constexpr const char* session_settings = R"(
    SET client_min_messages = warning;
    SET client_encoding = 'UTF8';
    SET TimeZone = 'UTC';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')";

/// The DETAIL is left out, because it may show a row that holds a world's secret.
std::string on_one_line(std::string_view what) {
    std::vector<std::string> lines = split(trim(what.substr(0, what.find("DETAIL:"))), '\n');
    std::ranges::transform(lines, lines.begin(),
                           [](const std::string& line) { return std::string(trim(line)); });
    return fmt::format("PostgreSQL: {}", join(lines, " "));
}

[[noreturn]] void fail_as_unavailable(std::string_view what) {
    throw world::StoreUnavailable(on_one_line(what));
}

/// Whether waiting may help, by the classes of appendix A of PostgreSQL's manual: a lost connection, a
/// read-only standby, a rolled-back transaction, too few resources, a lock, an operator's doing, or a system
/// error.
bool is_outage(const std::exception& error) {
    constexpr std::array<std::string_view, 7> classes{"08", "25", "40", "53", "55", "57", "58"};
    const auto* refused = dynamic_cast<const pqxx::sql_error*>(&error);
    return refused == nullptr || refused->sqlstate().empty() ||
           std::ranges::count(classes, refused->sqlstate().substr(0, 2)) > 0;
}

auto pqxx_parameters(const std::vector<std::string>& values) {
#if PQXX_VERSION_MAJOR > 7 || (PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR >= 5)
    pqxx::params parameters;
    parameters.append_multi(values);
    return parameters;
#else
    return pqxx::prepare::make_dynamic_params(values);
#endif
}

std::vector<Row> to_rows(const pqxx::result& result) {
    std::vector<Row> rows;
    for (const auto& row : result) {
        std::vector<std::optional<std::string>> cells;
        for (const auto& field : row) {
            cells.push_back(field.is_null() ? std::nullopt
                                            : std::optional(std::string(field.c_str(), field.size())));
        }
        rows.emplace_back(std::move(cells));
    }
    return rows;
}

}  // namespace

void append_element(std::string& array, std::string_view text) {
    const bool first = array.size() == 1;
    std::size_t end = array.size();
    array.resize(end + 2 * text.size() + 3);
    if (!first) {
        array[end++] = ',';
    }
    array[end++] = '"';
    for (const char c : text) {
        array[end] = '\\';
        end += c == '"' || c == '\\' ? 1 : 0;
        array[end++] = c;
    }
    array[end++] = '"';
    array.resize(end);
}

// What libpqxx 6.4 offers, 7.10 deprecates, and the other way round.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

class Connection::Driver {
public:
    explicit Driver(const std::string& url) : connection_(url) {
#if PQXX_VERSION_MAJOR < 7
        // It would reconnect by itself, without the world's lock.
        connection_.inhibit_reactivation(true);
#endif
    }

    void set_timeout(std::chrono::milliseconds timeout) {
        timeout_ = timeout;
        if (!watchdog_) {
            watchdog_.emplace(connection_.sock());
        }
    }

    /// Every exchange with the server goes through here.
    template <class Work>
    auto round_trip(const Work& work, std::size_t bytes = 0) {
        constexpr std::size_t bytes_a_millisecond = 256;
        ++round_trips_;
        bytes_in_transaction_ = (transaction_ ? bytes_in_transaction_ : 0) + bytes;
        const auto limit = timeout_ + std::chrono::milliseconds(bytes_in_transaction_ / bytes_a_millisecond);
        const Watchdog::Armed armed(watchdog_ ? &*watchdog_ : nullptr, limit);
        try {
            return work();
        } catch (const std::exception& error) {
            if (!is_outage(error)) {
                throw DamagedStore(on_one_line(error.what()));
            }
            fail_as_unavailable(watchdog_ && watchdog_->has_bitten()
                                    ? fmt::format("no answer within {} ms", limit.count())
                                    : error.what());
        }
    }
    std::int64_t round_trips() const { return round_trips_; }

    void begin() { transaction_ = std::make_unique<pqxx::work>(connection_); }
    void commit() { std::exchange(transaction_, nullptr)->commit(); }
    void rollback() noexcept {
        const Watchdog::Armed armed(watchdog_ ? &*watchdog_ : nullptr, timeout_);
        transaction_.reset();
    }

    std::vector<Row> query(const std::string& sql, const std::vector<std::string>& values) {
        const auto [statement, fresh] = names_.try_emplace(sql, fmt::format("heel_{}", names_.size()));
        const std::string& name = statement->second;
        if (fresh) {
            connection_.prepare(name, sql);
        }
        return to_rows(
            run([&](pqxx::transaction_base& on) { return on.exec_prepared(name, pqxx_parameters(values)); }));
    }

    void execute(const std::string& script) {
        run([&](pqxx::transaction_base& on) { return on.exec(script); });
    }

private:
    pqxx::result run(const std::function<pqxx::result(pqxx::transaction_base&)>& statement) {
        if (transaction_) {
            return statement(*transaction_);
        }
        pqxx::nontransaction alone(connection_);
        return statement(alone);
    }

    pqxx::connection connection_;
    std::optional<Watchdog> watchdog_;
    std::chrono::milliseconds timeout_{};
    std::size_t bytes_in_transaction_ = 0;
    std::int64_t round_trips_ = 0;
    std::unique_ptr<pqxx::work> transaction_;
    std::unordered_map<std::string, std::string> names_;
};

Connection::Connection(const std::string& url, std::optional<std::chrono::milliseconds> timeout) {
    const Address address(url);
    try {
        driver_ = std::make_unique<Driver>(address.connection_string());
    } catch (const std::exception& error) {
        fail_as_unavailable(address.errors_may_show_password()
                                ? "cannot connect; in a URL, write a password's @ as %40 and its / as %2F"
                                : error.what());
    }
    if (timeout) {
        set_timeout(*timeout);
    }
    execute(session_settings);
}

Connection::~Connection() {
    rollback();
}

void Connection::set_timeout(std::chrono::milliseconds timeout) {
    driver_->set_timeout(timeout);
}

void Connection::prefer_indexes() {
    execute(R"(SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
               SET plan_cache_mode = force_generic_plan)");
}

std::int64_t Connection::round_trips() const {
    return driver_->round_trips();
}

void Connection::begin() {
    driver_->round_trip([&] { driver_->begin(); });
}

void Connection::commit() {
    driver_->round_trip([&] { driver_->commit(); });
}

void Connection::rollback() noexcept {
    driver_->rollback();
}

std::vector<Row> Connection::query(const std::string& sql, const std::vector<Parameter>& parameters) {
    std::vector<std::string> values(parameters.size());
    std::ranges::transform(parameters, values.begin(), &Parameter::text);
    const std::size_t bytes = std::transform_reduce(values.begin(), values.end(), std::size_t{0}, std::plus(),
                                                    [](const std::string& value) { return value.size(); });
    return driver_->round_trip([&] { return driver_->query(sql, values); }, bytes);
}

void Connection::execute(const std::string& script) {
    driver_->round_trip([&] { driver_->execute(script); });
}

}  // namespace heel::db
