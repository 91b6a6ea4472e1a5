#include "db/connection.hpp"

#include <algorithm>
#include <array>

#include <libpq-fe.h>
#include <poll.h>

#include "db/address.hpp"
#include "db/diagnosis.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using std::chrono::milliseconds;

/// heel's promises rest on these, whatever the server's defaults are.
constexpr const char* session_settings = R"(
    SELECT pg_backend_pid(), set_config('client_min_messages', 'warning', false),
           set_config('client_encoding', 'UTF8', false), set_config('TimeZone', 'UTC', false),
           set_config('default_transaction_isolation', 'read committed', false),
           CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END)";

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
bool is_outage(std::string_view state) {
    constexpr std::array<std::string_view, 8> classes{"", "08", "25", "40", "53", "55", "57", "58"};
    return std::ranges::count(classes, state.substr(0, 2)) > 0;
}

std::vector<Row> to_rows(const PGresult& result) {
    std::vector<Row> rows;
    rows.reserve(PQntuples(&result));
    for (int row = 0; row < PQntuples(&result); ++row) {
        std::vector<std::optional<std::string>> cells(PQnfields(&result));
        for (int field = 0; field < PQnfields(&result); ++field) {
            if (PQgetisnull(&result, row, field) == 0) {
                cells[field].emplace(PQgetvalue(&result, row, field), PQgetlength(&result, row, field));
            }
        }
        rows.emplace_back(std::move(cells));
    }
    return rows;
}

}  // namespace

const std::vector<Row>& Connection::Result::rows() const {
    if (!*rows_) {
        connection_->wait();
    }
    return rows_->value();
}

Connection::Connection(const std::string& url, std::optional<milliseconds> timeout)
    : handle_(nullptr, PQfinish), timeout_(timeout) {
    const Address address(url);
    url_ = address.connection_string();
    handle_.reset(PQconnectdb(url_.c_str()));
    if (PQstatus(handle_.get()) != CONNECTION_OK) {
        fail_as_unavailable(address.errors_may_show_password()
                                ? "cannot connect; in a URL, write a password's @ as %40 and its / as %2F"
                                : PQerrorMessage(handle_.get()));
    }
    // By default libpq prints notices, which would break the log's one object a line.
    PQsetNoticeProcessor(handle_.get(), [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
    require(static_cast<int>(PQsetnonblocking(handle_.get(), 1) == 0));
    backend_ = query(session_settings).at(0).integer(0);
}

void Connection::set_timeout(milliseconds timeout, milliseconds patience) {
    timeout_ = timeout;
    patience_ = patience;
}

void Connection::prefer_indexes() {
    execute(R"(SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
               SET plan_cache_mode = force_generic_plan)");
}

// An idle server has nothing else to say.
bool Connection::has_ended() const {
    pollfd socket{PQsocket(handle_.get()), POLLIN};
    return socket.fd < 0 || ::poll(&socket, 1, 0) != 0;
}

// A pooler makes up the process id that it gives a client at the start.
std::string_view Connection::pooler_hint() const {
    return backend_ == PQbackendPID(handle_.get()) ? ""
                                                   : "; the likely cause is a pooler in transaction mode, "
                                                     "and heel needs session mode or a direct connection";
}

void Connection::rollback() noexcept {
    try {
        if (!expected_.empty() || PQtransactionStatus(handle_.get()) != PQTRANS_IDLE) {
            execute("ROLLBACK");
        }
    } catch (const std::exception&) {
        // Closing the connection rolls back too, and makes every later call fail.
        handle_.reset();
    }
}

Connection::Result Connection::send(const std::string& sql, const std::vector<Parameter>& parameters) {
    if (expected_.empty() && PQtransactionStatus(handle_.get()) == PQTRANS_IDLE) {
        bytes_in_transaction_ = 0;
    }
    require(PQenterPipelineMode(handle_.get()));
    const auto [statement, is_new] = names_.try_emplace(sql);
    std::string& name = statement->second;
    if (is_new) {
        name = fmt::format("heel_{}", statements_prepared_++);
        require(PQsendPrepare(handle_.get(), name.c_str(), sql.c_str(), 0, nullptr));
        expected_.push_back({.preparing = sql});
    }
    std::vector<const char*> values;
    values.reserve(parameters.size());
    for (const Parameter& parameter : parameters) {
        values.push_back(parameter.text.c_str());
        bytes_in_transaction_ += parameter.text.size();
    }
    require(PQsendQueryPrepared(handle_.get(), name.c_str(), static_cast<int>(values.size()), values.data(),
                                nullptr, nullptr, 0));
    Result result;
    result.connection_ = this;
    expected_.push_back({result.rows_});
    return result;
}

void Connection::flush() {
    if (!expected_.empty() && expected_.back().rows) {
        require(PQpipelineSync(handle_.get()));
        expected_.emplace_back();
        ++round_trips_;
    }
}

std::vector<Row> Connection::query(const std::string& sql, const std::vector<Parameter>& parameters) {
    const Result result = send(sql, parameters);
    wait();
    return std::move(result.rows_->value());
}

void Connection::execute(const std::string& script) {
    wait();
    require(PQexitPipelineMode(handle_.get()));
    require(PQsendQuery(handle_.get(), script.c_str()));
    ++round_trips_;
    Answer error(nullptr, PQclear);
    while (Answer answer = next_answer()) {
        if (PQresultStatus(answer.get()) == PGRES_FATAL_ERROR) {
            error = std::move(answer);
        }
    }
    if (error) {
        fail_with(*error);
    }
}

void Connection::require(int succeeded) const {
    if (succeeded == 0) {
        fail_as_unavailable(PQerrorMessage(handle_.get()));
    }
}

/// It reads on past an error, so that the connection can be used again.
void Connection::wait() {
    flush();
    Answer error(nullptr, PQclear);
    for (; !expected_.empty(); expected_.pop_front()) {
        const Expected& expected = expected_.front();
        Answer answer = next_answer();
        const ExecStatusType status = PQresultStatus(answer.get());
        if (status == PGRES_FATAL_ERROR && !error) {
            error = std::move(answer);
        } else if (expected.rows && answer) {
            *expected.rows = to_rows(*answer);
        }
        if (PQstatus(handle_.get()) != CONNECTION_OK) {
            expected_.clear();
            fail_as_unavailable(error ? PQresultErrorMessage(error.get()) : PQerrorMessage(handle_.get()));
        }
        if (status != PGRES_PIPELINE_SYNC) {
            next_answer();  // A null follows each statement's result.
        }
        if (expected.preparing && status != PGRES_COMMAND_OK) {
            names_.erase(*expected.preparing);
        }
    }
    if (error) {
        fail_with(*error);
    }
}

Connection::Answer Connection::next_answer() {
    while (PQisBusy(handle_.get()) != 0) {
        const int unsent = PQflush(handle_.get());
        require(static_cast<int>(unsent >= 0));
        // While it sends, libpq also reads what has arrived.
        if (PQisBusy(handle_.get()) != 0) {
            wait_for_socket(unsent > 0);
            require(PQconsumeInput(handle_.get()));
        }
    }
    return {PQgetResult(handle_.get()), PQclear};
}

/// A server's own time-outs are no use when it is the server or the link that hangs.
void Connection::wait_for_socket(bool has_more_to_send) {
    constexpr std::size_t bytes_a_millisecond = 256;
    pollfd socket{PQsocket(handle_.get()), static_cast<short>(POLLIN | (has_more_to_send ? POLLOUT : 0))};
    require(static_cast<int>(socket.fd >= 0));
    const Steady::time_point began = Steady::now();
    while (::poll(&socket, 1, timeout_ ? static_cast<int>(timeout_->count()) : -1) == 0) {
        const auto waited = std::chrono::duration_cast<milliseconds>(Steady::now() - began);
        const milliseconds longest =
            timeout_.value() + patience_ + milliseconds(bytes_in_transaction_ / bytes_a_millisecond);
        const Diagnosis found = backend_ != 0 && !url_.empty() ? diagnose(url_, backend_) : Diagnosis();
        const bool has_answered = ::poll(&socket, 1, 0) != 0 && found.cause.empty();
        if (!has_answered && (!found.may_be_at_work || waited >= longest)) {
            handle_.reset();
            fail_as_unavailable(fmt::format("no answer within {} ms{}{}", timeout_->count(),
                                            found.cause.empty() ? "" : ": ", found.cause));
        }
    }
}

void Connection::fail_with(const pg_result& error) const {
    const char* code = PQresultErrorField(&error, PG_DIAG_SQLSTATE);
    const std::string_view state = code != nullptr ? code : "";
    const std::string text = on_one_line(PQresultErrorMessage(&error));
    if (state == "40001") {
        throw SerializationFailure(text);
    }
    // These say that a prepared statement is missing, or is there already.
    if (state == "26000" || state == "42P05") {
        throw world::StoreUnavailable(text + std::string(pooler_hint()));
    }
    if (is_outage(state)) {
        throw world::StoreUnavailable(text);
    }
    throw DamagedStore(text);
}

bool accepts_connections(const std::string& url) {
    const PGPing answer = PQping(Address(url).connection_string().c_str());
    return answer != PQPING_REJECT && answer != PQPING_NO_RESPONSE;
}

}  // namespace heel::db
