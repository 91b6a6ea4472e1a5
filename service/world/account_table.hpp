#pragma once

#include <any>

#include "support/csv.hpp"

namespace heel::world {

/// An account's state as a row of a spreadsheet, for `heel db import` and `export`.
class AccountTable {
public:
    /// One for each column; none where the file lacks the column.
    using Cells = std::vector<std::optional<std::string_view>>;

    virtual ~AccountTable() = default;

    virtual std::vector<Column> columns() const = 0;
    /// What had to be assumed is added to `assumed`, in words that are the same from row to row.
    virtual std::any read(const Cells& cells, std::vector<std::string>& assumed) const = 0;
    virtual std::vector<std::string> write(const std::any& state) const = 0;
};

}  // namespace heel::world
