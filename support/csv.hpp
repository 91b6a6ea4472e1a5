#pragma once

#include <span>
#include <vector>

#include "support/line_reader.hpp"

namespace heel {

/// A column that a table may have, under any of its names. They match in any case and punctuation.
struct Column {
    /// The first is the one that messages use, and the earlier is taken if a file has several.
    std::vector<std::string> names;
    bool required = true;

    /// Returns the position of this column among the headings, if it is there.
    std::optional<std::size_t> find_among(const std::vector<std::string>& headings) const;
};

/// Streams the rows of a CSV file as people save them: with commas, semicolons, tabs or bars, with titles
/// above the header, and with empty rows, repeated headers or # comments among the rows. A malformed file is
/// a BadInput.
class CsvReader {
public:
    /// Reads as far as the header: the first line that has all the required columns.
    CsvReader(LineReader& lines, std::vector<Column> columns);

    /// Moves to the next row, and returns false if there is none.
    bool next();
    /// Reads the next row too, but refuses one with too many cells only on request, so that reading can go
    /// on.
    bool next_of_any_length();
    /// Returns the current row's cell, trimmed. It is empty if the file or the row lacks the column.
    std::string_view cell(std::size_t column) const;
    bool has(std::size_t column) const { return positions_[column].has_value(); }
    const std::string& heading(std::size_t column) const { return header_[*positions_[column]]; }
    bool is_first(std::size_t column) const { return positions_[column] == 0; }
    /// Whether the row is the sum that a spreadsheet has below the others: its first cell says so.
    bool is_total() const;
    void require_no_extra_cells() const;
    /// Throws if the row has too many cells, or if the file stops before its last, because it may have been
    /// cut short.
    void require_whole_row() const;
    const std::vector<std::string>& header() const { return header_; }
    /// All the cells of the current row, in the file's order.
    std::span<const std::string> row() const { return std::span(cells_).first(cell_count_); }
    /// The headings of the columns that were not asked for.
    std::vector<std::string> other_headings() const;
    std::size_t line_number() const { return row_line_; }

private:
    /// Takes the line as the header, and returns the required columns that it lacks.
    std::vector<std::string> try_header(std::string_view line, char separator);
    bool is_comment(std::string_view line) const;
    /// With `may_continue`, a quoted cell runs on into the next lines.
    void split_row(std::string_view line, bool may_continue);
    std::string_view read_quoted(std::string_view rest, std::string& cell, bool may_continue);

    LineReader& lines_;
    std::vector<Column> columns_;
    std::vector<std::optional<std::size_t>> positions_;
    std::vector<std::string> header_;
    char separator_ = ',';
    bool header_is_spaced_ = false;
    /// The strings are reused from row to row; only the first `cell_count_` are this row's.
    std::vector<std::string> cells_;
    std::size_t cell_count_ = 0;
    std::size_t row_line_ = 0;
};

}  // namespace heel
