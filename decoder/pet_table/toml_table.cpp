#include <algorithm>

#include "decoder/pet_table/document_table.hpp"
#include "decoder/pet_table/toml.hpp"
#include "support/error.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::decoder {
namespace {

/// toml++ recurses once for each part of a dotted key, and has no limit of its own.
constexpr std::ptrdiff_t max_dots_in_a_line = 1'000;

DocumentValue value_of(const toml::node& node, std::string_view key) {
    DocumentValue value{.line = node.source().begin.line, .key = std::string(key)};
    if (const toml::table* table = node.as_table()) {
        value.kind = DocumentValue::Kind::map;
        for (const auto& [name, child] : *table) {
            value.children.push_back(value_of(child, name.str()));
        }
        // toml++ keeps a table in order of key.
        std::ranges::stable_sort(value.children, {}, &DocumentValue::line);
    } else if (const toml::array* array = node.as_array()) {
        value.kind = DocumentValue::Kind::list;
        for (const toml::node& child : *array) {
            value.children.push_back(value_of(child, ""));
        }
    } else if (const auto* text = node.as_string()) {
        value.text = text->get();
    } else if (const auto* integer = node.as_integer()) {
        value.text = std::to_string(integer->get());
    } else if (const auto* real = node.as_floating_point()) {
        value.text = fmt::format("{}", real->get());
    }
    return value;
}

}  // namespace

DocumentValue read_toml(const std::filesystem::path& path) {
    const std::vector<std::string> lines = read_lines(path, max_document_bytes);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (std::ranges::count(lines[i], '.') > max_dots_in_a_line) {
            fail("{}:{}: more dots in one line than the limit of {}", path.string(), i + 1,
                 max_dots_in_a_line);
        }
    }
    try {
        return value_of(toml::parse(join(lines, "\n")), "");
    } catch (const toml::parse_error& error) {
        fail("{}:{}: not valid TOML: {}", path.string(), error.source().begin.line,
             printable(error.description()));
    }
}

}  // namespace heel::decoder
