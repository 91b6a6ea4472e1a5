#include "decoder/pet_table/document_table.hpp"

#include <algorithm>

#include "decoder/pet_table/columns.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

using ValueKind = DocumentValue::Kind;

bool is_scalar(const DocumentValue& value) {
    return value.kind == ValueKind::scalar;
}

TableCell cell_of(std::string column, const std::string& text) {
    return {std::move(column), text, parse_cell_integer(trim(text))};
}

bool holds_rows(const DocumentValue& value) {
    return !value.children.empty() && std::ranges::none_of(value.children, is_scalar);
}

const std::vector<DocumentValue>& find_rows(const DocumentValue& value) {
    if (value.kind != ValueKind::map) {
        return value.children;
    }
    const auto pets = std::ranges::find(value.children, "pets",
                                        [](const DocumentValue& child) { return lower(child.key); });
    const auto is_list_of_rows = [](const DocumentValue& child) {
        return child.kind == ValueKind::list && holds_rows(child);
    };
    if (std::ranges::count_if(value.children, is_list_of_rows) == 1) {
        return std::ranges::find_if(value.children, is_list_of_rows)->children;
    }
    if (pets != value.children.end()) {
        return pets->children;
    }
    return std::ranges::count_if(value.children, holds_rows) == 1
               ? std::ranges::find_if(value.children, holds_rows)->children
               : value.children;
}

bool has_usual_columns(const DocumentValue& value) {
    const auto has = [&](const Column& column) {
        return std::ranges::any_of(value.children, [&](const DocumentValue& child) {
            return is_scalar(child) && std::ranges::count(column.names, match_key(child.key), match_key) > 0;
        });
    };
    return has(usual_item_column()) && has(usual_npc_column());
}

/// Wherever it stands, what has an item and an NPC is a row, so that none is passed over in silence.
void add_rows_within(const DocumentValue& value, std::vector<const DocumentValue*>& rows) {
    for (const DocumentValue& child : value.children) {
        if (has_usual_columns(child)) {
            rows.push_back(&child);
        }
        add_rows_within(child, rows);
    }
}

bool only_groups_rows(const DocumentValue& value) {
    std::vector<const DocumentValue*> within;
    add_rows_within(value, within);
    return !within.empty() && !has_usual_columns(value);
}

TableRow row_of(const DocumentValue& value, bool is_plain_map) {
    TableRow row{value.line};
    if (is_scalar(value)) {
        row.cells = {cell_of(is_plain_map ? "key" : "item", value.key),
                     cell_of(is_plain_map ? "value" : "npc", value.text)};
        return row;
    }
    for (const DocumentValue& child : value.children) {
        row.cells.push_back(cell_of(child.key, child.text));
    }
    if (!value.key.empty() && std::ranges::count(row.cells, "key", &TableCell::column) == 0) {
        row.cells.push_back(cell_of("key", value.key));
    }
    return row;
}

}  // namespace

DocumentValue document_of(const YamlNode& node) {
    DocumentValue value{.line = static_cast<std::size_t>(node.line()), .key = node.key()};
    if (node.is_list() || node.is_map()) {
        value.kind = node.is_list() ? ValueKind::list : ValueKind::map;
        std::ranges::transform(node.is_list() ? node.items() : node.entries(),
                               std::back_inserter(value.children), document_of);
    } else if (!node.is_null()) {
        value.text = node.text();
    }
    return value;
}

RawTable document_table(const DocumentValue& document) {
    const std::vector<DocumentValue>& entries = find_rows(document);
    const bool has_whole_rows = !std::ranges::all_of(entries, is_scalar);
    std::vector<const DocumentValue*> rows;
    add_rows_within(document, rows);
    for (const DocumentValue& entry : entries) {
        const bool is_title =
            has_whole_rows && is_scalar(entry) && !entry.key.empty() && !parse_cell_integer(entry.key);
        if (!is_title && !has_usual_columns(entry) && !only_groups_rows(entry)) {
            rows.push_back(&entry);
        }
    }
    std::ranges::stable_sort(rows, {}, &DocumentValue::line);
    RawTable table{.is_plain_map = !has_whole_rows && std::ranges::all_of(rows, [](const DocumentValue* row) {
                       return is_scalar(*row);
                   })};
    for (const DocumentValue* row : rows) {
        table.rows.push_back(row_of(*row, table.is_plain_map));
    }
    return table;
}

}  // namespace heel::decoder
