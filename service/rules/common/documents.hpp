#pragma once

#include "service/world/storage/storage.hpp"
#include "support/from_json.hpp"

/// A described struct as a stored document, with the version of its format.
namespace heel::rules {

inline constexpr int document_format = 2;

template <class State>
json::value to_document(const State& state) {
    json::value document = to_json(state);
    document.as_object()["format"] = document_format;
    return document;
}

/// A null document is a new account's.
template <class State>
State from_document(const json::value& document) {
    if (document.is_null()) {
        return State();
    }
    const json::value* format = document.is_object() ? document.get_object().if_contains("format") : nullptr;
    if (format == nullptr || from_json<int>(*format) > document_format) {
        fail("it is not stored in format {}, which this heel reads; a newer heel may have written it",
             document_format);
    }
    return from_json<State>(document);
}

/// A State may have a `flaw()`, which says why it cannot be right.
template <class State>
world::DocumentFormat format_of(std::function<State(const json::value&)> read = from_document<State>,
                                json::value (*write)(const State&) = to_document<State>) {
    return {std::move(read),
            [write](const std::any& state) { return write(std::any_cast<const State&>(state)); },
            []([[maybe_unused]] const std::any& state) -> std::string_view {
                if constexpr (requires { &State::flaw; }) {
                    return std::any_cast<const State&>(state).flaw();
                } else {
                    return {};
                }
            }};
}

/// For rules with no columns of their own, the whole document goes in one.
inline world::AccountTable table_of(const world::DocumentFormat& format) {
    return {{Column{{"state"}}},
            [format](const world::AccountTable::Cells& cells, std::vector<std::string>& /*assumed*/) {
                return within("state", [&] { return format.read(parse_json(cells.front().value())); });
            },
            [format](const std::any& state) { return std::vector{json_text(format.write(state))}; }};
}

template <class State, class Read, class Write>
world::AccountTable table_of(std::vector<Column> columns, Read read, Write write) {
    return {std::move(columns), std::move(read),
            [write](const std::any& state) { return write(std::any_cast<const State&>(state)); }};
}

}  // namespace heel::rules
