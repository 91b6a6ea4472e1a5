#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/error.hpp"
#include "support/numbers.hpp"

/// What goes into a statement and what comes out of it, as PostgreSQL's text.
namespace heel::db {

/// One row of a result.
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
    double number(std::size_t column) const {
        const std::optional<double> value = parse_number(text(column));
        if (!value) {
            fail_as<DamagedStore>("the database returned {} where a finite number belongs", text(column));
        }
        return *value;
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

}  // namespace heel::db
