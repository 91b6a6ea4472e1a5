#include "db/connection.hpp"

#include <unordered_map>

#include <pqxx/pqxx>

#include "service/world/store.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

/// heel's promises rest on these, whatever the server's defaults are.
constexpr const char* session_settings = R"(
    SET client_min_messages = warning;
    SET client_encoding = 'UTF8';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')";

template <class Work>
auto translating_errors(const Work& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        std::string message;
        for (const std::string& line : split(error.what(), '\n')) {
            message.append(trim(line)).append(1, ' ');
        }
        throw world::StoreUnavailable(fmt::format("PostgreSQL: {}", trim(message)));
    }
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

    void begin() { transaction_ = std::make_unique<pqxx::work>(connection_); }
    void commit() { std::exchange(transaction_, nullptr)->commit(); }
    void rollback() { transaction_.reset(); }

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
    std::unique_ptr<pqxx::work> transaction_;
    std::unordered_map<std::string, std::string> names_;
};

Connection::Connection(const std::string& url)
    : driver_(translating_errors([&] { return std::make_unique<Driver>(url); })) {
    execute(session_settings);
}

Connection::~Connection() = default;

void Connection::begin() {
    translating_errors([&] { driver_->begin(); });
}

void Connection::commit() {
    translating_errors([&] { driver_->commit(); });
}

void Connection::rollback() noexcept {
    driver_->rollback();
}

std::vector<Row> Connection::query(const std::string& sql, const std::vector<Parameter>& parameters) {
    std::vector<std::string> values(parameters.size());
    std::ranges::transform(parameters, values.begin(), &Parameter::text);
    return translating_errors([&] { return driver_->query(sql, values); });
}

void Connection::execute(const std::string& script) {
    translating_errors([&] { driver_->execute(script); });
}

}  // namespace heel::db
