#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// A server's own table of which NPC follows for which item, as its file has it.
namespace heel::decoder {

inline constexpr std::size_t max_table_rows = 100'000;

struct TableCell {
    /// A heading, a key or a parameter's name. Empty if the file gives none.
    std::string column;
    std::string text;
    /// Absent if it is not a whole number.
    std::optional<std::int64_t> number;
};

struct TableRow {
    std::size_t line = 0;
    /// The name of an enum's constant. Empty in other tables.
    std::string constant;
    std::vector<TableCell> cells;
};

struct RawTable {
    /// The name of an enum. Empty for other tables.
    std::string enum_name;
    std::vector<TableRow> rows;
    /// The table maps one id to another, so its columns are "key" and "value".
    bool is_plain_map = false;
};

/// What the user has said about how to read the table.
struct TableOptions {
    /// Each is a column's name, or its position from 1.
    std::optional<std::string> item_column, npc_column;
    std::optional<std::string> enum_name;
    /// Java or Kotlin files that define the constants by which an enum names its ids.
    std::vector<std::string> constant_files;
};

/// Reads Java, Kotlin, TOML, JSON, JSON Lines or YAML by the file's extension, and anything else as CSV. Only
/// source code can hold more than one table. An Error that names the file if there are no rows.
std::vector<RawTable> read_tables(const std::filesystem::path& path, const TableOptions& options = {});

}  // namespace heel::decoder
