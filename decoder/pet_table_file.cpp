#include <algorithm>

#include "decoder/pet_table.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace heel::decoder {
namespace {

constexpr std::size_t max_rows = 100'000;
const std::vector<Column> columns{{{"item", "item id"}},
                                  {{"npc", "npc id", "follower", "follower id", "follower npc"}}};

std::int64_t to_id(std::string_view cell, const Column& column) {
    const auto id = parse_cell_integer(trim(cell));
    if (!id) {
        fail("expected a whole number for {}, found {}", quote(column.names.front()), quote(cell));
    }
    return *id;
}

std::vector<PetTableRow> read_csv(const std::filesystem::path& path) {
    LineReader lines(path, max_document_bytes);
    CsvReader csv(lines, columns);
    std::vector<PetTableRow> rows;
    while (csv.next()) {
        if (csv.is_total()) {
            continue;
        }
        within(lines.place(), [&] {
            if (rows.size() == max_rows) {
                fail("more rows than the limit of {}", max_rows);
            }
            rows.push_back(
                {csv.line_number(), to_id(csv.cell(0), columns[0]), to_id(csv.cell(1), columns[1])});
        });
    }
    return rows;
}

PetTableRow read_row(const YamlNode& node, std::size_t line) {
    if (!node.is_map()) {  // ITEM: NPC
        return within(node.place(), [&] {
            return PetTableRow{line, to_id(node.key(), columns[0]), to_id(node.text(), columns[1])};
        });
    }
    std::vector<std::string> keys(node.entries().size());
    std::ranges::transform(node.entries(), keys.begin(), &YamlNode::key);
    const auto id = [&](const Column& column) {
        const std::optional<std::size_t> index =
            within(node.place(), [&] { return column.find_among(keys); });
        if (!index) {
            node.reject(fmt::format("{} is missing", quote(column.names.front())));
        }
        const std::string& text = node.entries()[*index].text();
        return within(node.entries()[*index].place(), [&] { return to_id(text, column); });
    };
    return {line, id(columns[0]), id(columns[1])};
}

/// A list of rows or a map of them, perhaps under one key such as `pets`.
std::vector<PetTableRow> read_document(const YamlNode& document) {
    const YamlNode* table = &document;
    if (document.is_map() && std::ranges::count_if(document.entries(), &YamlNode::is_list) == 1) {
        table = &*std::ranges::find_if(document.entries(), &YamlNode::is_list);
    } else if (document.is_map() && document.find("pets") != nullptr) {
        table = document.find("pets");
    }
    std::vector<PetTableRow> rows;
    for (const YamlNode& node : table->is_list() ? table->items() : table->entries()) {
        rows.push_back(read_row(node, node.line()));
    }
    return rows;
}

std::vector<PetTableRow> read_json_lines(const std::filesystem::path& path) {
    // As one list, with every row still on its own line.
    std::string list = "[";
    for (const std::string& line : read_lines(path, max_document_bytes)) {
        list.append(is_json_aside(line) ? "" : line + ',').append("\n");
    }
    return read_document(YamlNode::parse(list + ']', path.string()));
}

}  // namespace

std::vector<PetTableRow> read_pet_table(const std::filesystem::path& path) {
    const std::string extension = lower(path.extension().string());
    const bool is_document = extension == ".json" || extension == ".yaml" || extension == ".yml";
    std::vector<PetTableRow> rows = is_document             ? read_document(YamlNode::load(path))
                                    : extension == ".jsonl" ? read_json_lines(path)
                                                            : read_csv(path);
    if (rows.empty()) {
        fail("{}: the table has no rows", path.string());
    }
    return rows;
}

}  // namespace heel::decoder
