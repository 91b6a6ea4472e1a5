#include <algorithm>

#include "decoder/pet_table/columns.hpp"
#include "decoder/pet_table/document_table.hpp"
#include "decoder/pet_table/enum_table.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

CsvReader open_csv(LineReader& lines, const TableOptions& options) {
    const auto column = [&](const std::optional<std::string>& given, const Column& usual) {
        if (given && parse_integer(*given)) {
            fail("{}: a CSV file's columns are chosen by heading, not by position", lines.path());
        }
        return given ? Column{{*given}} : usual;
    };
    std::vector columns{column(options.item_column, usual_item_column()),
                        column(options.npc_column, usual_npc_column())};
    try {
        return {lines, std::move(columns)};
    } catch (const BadInput& error) {
        fail("{} (--item-column and --npc-column take other headings)", error.what());
    }
}

RawTable read_csv_table(const std::filesystem::path& path, const TableOptions& options) {
    LineReader lines(path, max_document_bytes);
    CsvReader csv = open_csv(lines, options);
    const auto cell = [&](std::size_t column) {
        return TableCell{csv.heading(column), std::string(csv.cell(column)),
                         parse_cell_integer(csv.cell(column))};
    };
    RawTable table;
    while (table.rows.size() <= max_table_rows && csv.next()) {
        if (!csv.is_total()) {
            table.rows.push_back({csv.line_number(), "", {cell(0), cell(1)}});
        }
    }
    return table;
}

YamlNode read_json_lines(const std::filesystem::path& path) {
    // The lines are parsed as one list, with every row still on its own line.
    std::string list = "[";
    for (const std::string& line : read_lines(path, max_document_bytes)) {
        list.append(is_json_comment(line) ? "" : line + ',').append("\n");
    }
    return YamlNode::parse(list + ']', path.string());
}

std::vector<RawTable> read_by_extension(const std::filesystem::path& path, const TableOptions& options) {
    const std::string extension = lower(path.extension().string());
    if (extension == ".java" || extension == ".kt" || extension == ".kts") {
        return read_enum_tables(path, options);
    }
    if (options.enum_name || !options.constant_files.empty()) {
        fail("{}: --enum and --constants are for a .java or .kt file", path.string());
    }
    if (extension == ".json" || extension == ".yaml" || extension == ".yml") {
        return {document_table(document_of(YamlNode::load(path)))};
    }
    return {extension == ".toml"    ? document_table(read_toml(path))
            : extension == ".jsonl" ? document_table(document_of(read_json_lines(path)))
                                    : read_csv_table(path, options)};
}

}  // namespace

std::vector<RawTable> read_tables(const std::filesystem::path& path, const TableOptions& options) {
    std::vector<RawTable> tables = read_by_extension(path, options);
    std::erase_if(tables, [](const RawTable& table) { return table.rows.empty(); });
    if (tables.empty()) {
        fail("{}: the table has no rows", path.string());
    }
    for (const RawTable& table : tables) {
        if (table.rows.size() > max_table_rows) {
            fail("{}:{}: more rows than the limit of {}", path.string(), table.rows[max_table_rows].line,
                 max_table_rows);
        }
    }
    return tables;
}

}  // namespace heel::decoder
