#pragma once

#include <optional>
#include <string>
#include <variant>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <boost/describe/members.hpp>
#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "support/ids.hpp"

namespace heel {

namespace json = boost::json;

/// A strong type around a text, such as an account's name.
template <class T>
concept WrapsText = std::is_same_v<decltype(T::text), std::string> && sizeof(T) == sizeof(std::string);

/// Plain values as JSON: an id as its number or text, a described enum as its name, an empty optional as
/// null, a variant as what it holds, a pair or a range as an array, and a described struct as an object.
template <class T>
json::value to_json(const T& value) {
    namespace describe = boost::describe;
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, json::value> ||
                  std::is_same_v<T, json::object> || std::is_same_v<T, json::array>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::monostate>) {
        return nullptr;
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return json::string_view(value);
    } else if constexpr (describe::has_describe_enumerators<T>::value) {
        return describe::enum_to_string(value, "");
    } else if constexpr (std::is_enum_v<T>) {
        return raw(value);
    } else if constexpr (describe::has_describe_members<T>::value) {
        json::object object(boost::mp11::mp_size<describe::describe_members<T, describe::mod_public>>::value);
        boost::mp11::mp_for_each<describe::describe_members<T, describe::mod_public>>(
            [&](auto member) { object.emplace(member.name, to_json(value.*member.pointer)); });
        return object;
    } else if constexpr (WrapsText<T>) {
        return json::string_view(value.text);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? to_json(*value) : json::value();
    } else if constexpr (requires { value.index(); }) {
        return std::visit([](const auto& held) { return to_json(held); }, value);
    } else if constexpr (requires { value.second; }) {
        return json::array{to_json(value.first), to_json(value.second)};
    } else {
        json::array array;
        array.reserve(std::size(value));
        for (const auto& element : value) {
            array.push_back(to_json(element));
        }
        return array;
    }
}

/// A described struct without the members that have their defaults, which `from_json` fills in again.
template <class T>
json::value to_sparse_json(const T& value) {
    static const T defaults{};
    json::object object;
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>(
        [&](auto member) {
            if (value.*member.pointer != defaults.*member.pointer) {
                object.emplace(member.name, to_json(value.*member.pointer));
            }
        });
    return object;
}

void append_json_string(std::string& out, std::string_view text);
/// One line. Doubles take their shortest exact form (0.5, where Boost writes 5E-1).
std::string json_text(const json::value& value);
/// Indents JSON for people to read, with whatever is short kept on one line.
std::string pretty_json(const json::value& value);

/// The Error names the line and column. Nesting is limited to 32 levels.
json::value parse_json(std::string_view text, json::storage_ptr storage = {});

}  // namespace heel
