#pragma once

#include "support/from_json.hpp"

/// A described struct as a stored document, with the version of its format.
namespace heel::rules {

inline constexpr int document_format = 1;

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

}  // namespace heel::rules
