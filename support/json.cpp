#include "support/json.hpp"

#include <algorithm>
#include <cmath>

#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel {
namespace {

void write(std::string& out, const json::value& value, std::optional<std::size_t> indent);

template <class Container>
void write_members(std::string& out, const Container& members, std::optional<std::size_t> indent) {
    constexpr bool keyed = std::is_same_v<Container, json::object>;
    const auto inner = indent ? std::optional(*indent + 2) : std::nullopt;
    out += keyed ? '{' : '[';
    for (const auto& member : members) {
        if (&member != members.begin()) {
            out += ',';
        }
        if (inner) {
            out.append(1, '\n').append(*inner, ' ');
        }
        if constexpr (keyed) {
            append_json_string(out, member.key());
            out += inner ? ": " : ":";
            write(out, member.value(), inner);
        } else {
            write(out, member, inner);
        }
    }
    if (indent) {
        out.append(1, '\n').append(*indent, ' ');
    }
    out += keyed ? '}' : ']';
}

void write(std::string& out, const json::value& value, std::optional<std::size_t> indent) {
    constexpr std::size_t longest_line = 90;
    if (indent && json_text(value).size() <= longest_line) {
        indent.reset();
    }
    if (const auto* object = value.if_object()) {
        write_members(out, *object, indent);
    } else if (const auto* array = value.if_array()) {
        write_members(out, *array, indent);
    } else if (const auto* text = value.if_string()) {
        append_json_string(out, *text);
    } else if (const auto* real = value.if_double()) {
        out += std::isfinite(*real) ? fmt::format("{}", *real) : "null";
    } else if (const auto* integer = value.if_int64()) {
        const fmt::format_int digits(*integer);
        out.append(digits.data(), digits.size());
    } else if (value.is_null() || value.is_bool()) {
        out += value.is_null() ? "null" : value.get_bool() ? "true" : "false";
    } else {
        out += json::serialize(value);
    }
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
    const bool plain =
        std::ranges::none_of(text, [](unsigned char c) { return c < 0x20 || c == '"' || c == '\\'; });
    if (plain) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        out += json::serialize(json::string_view(text));
    }
}

std::string json_text(const json::value& value) {
    std::string out;
    write(out, value, std::nullopt);
    return out;
}

std::string pretty_json(const json::value& value) {
    std::string out;
    write(out, value, 0);
    return out + '\n';
}

json::value parse_json(std::string_view text, json::storage_ptr storage) {
    text = without_bom(text);
    json::parser parser;
    parser.reset(std::move(storage));
    boost::system::error_code error;
    const std::size_t parsed = parser.write(text.data(), text.size(), error);
    if (error) {
        const std::string_view before = text.substr(0, parsed);
        const auto line = std::ranges::count(before, '\n') + 1;
        const std::size_t column = parsed - (before.rfind('\n') + 1) + 1;
        fail("not valid JSON at {}column {}: {}", line > 1 ? fmt::format("line {}, ", line) : "", column,
             error.message());
    }
    return parser.release();
}

}  // namespace heel
