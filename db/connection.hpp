#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/error.hpp"
#include "support/numbers.hpp"

namespace heel::db {

/// One row of a result, as PostgreSQL's text.
class Row {
public:
    explicit Row(std::vector<std::optional<std::string>> cells) : cells_(std::move(cells)) {}

    bool is_null(std::size_t column) const { return !cells_.at(column); }
    const std::string& text(std::size_t column) const { return cells_.at(column).value(); }
    const std::optional<std::string>& optional_text(std::size_t column) const { return cells_.at(column); }
    std::int64_t integer(std::size_t column) const {
        const std::optional<std::int64_t> value = parse_integer(text(column));
        if (!value) {
            fail_as<DamagedStore>("the database returned {} where a 64-bit integer belongs", text(column));
        }
        return *value;
    }
    template <class Number = std::int64_t>
    std::optional<Number> optional_integer(std::size_t column) const {
        return is_null(column) ? std::nullopt : std::optional(static_cast<Number>(integer(column)));
    }
    bool boolean(std::size_t column) const { return text(column) == "t"; }

private:
    std::vector<std::optional<std::string>> cells_;
};

/// A statement's parameter, as text.
struct Parameter {
    Parameter(std::string value) : text(std::move(value)) {}
    Parameter(const char* value) : text(value) {}
    Parameter(std::int64_t value) : text(std::to_string(value)) {}

    std::string text;
};

void append_element(std::string& array, std::string_view text);

/// One column of many rows as an array parameter, which `unnest` turns back into rows. With these, the number
/// of statements does not grow with the number of rows.
template <class Rows, class Cell>
Parameter column(const Rows& rows, const Cell& cell) {
    std::string array = "{";
    for (const auto& row : rows) {
        append_element(array, Parameter(std::invoke(cell, row)).text);
    }
    array += '}';
    return array;
}

/// A connection to PostgreSQL. It keeps libpqxx, and the differences between its versions, in one file.
/// An outage is a world::StoreUnavailable, and a statement that the server refuses is a DamagedStore. After
/// either, the connection is of no more use.
class Connection {
public:
    /// A URL or a libpq connection string.
    explicit Connection(const std::string& url,
                        std::optional<std::chrono::milliseconds> timeout = std::nullopt);
    ~Connection();

    /// How long a statement may go unanswered. A transaction that has sent much is given longer.
    void set_timeout(std::chrono::milliseconds timeout);
    /// Discourages table scans, because a plan that is made while a table is small is kept as it grows.
    void prefer_indexes();
    std::int64_t round_trips() const;

    void begin();
    void commit();
    void rollback() noexcept;

    /// The statement is prepared at its first use. It runs in the open transaction, or else in its own.
    std::vector<Row> query(const std::string& sql, const std::vector<Parameter>& parameters = {});
    /// Runs any number of statements, which take no parameters.
    void execute(const std::string& script);

private:
    class Driver;
    std::unique_ptr<Driver> driver_;
};

}  // namespace heel::db
