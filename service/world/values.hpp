#pragma once

#include <optional>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/mp11/list.hpp>

#include "service/world/limits.hpp"
#include "service/world/types.hpp"
#include "support/ids.hpp"

/// The member types of requests, events and reports, besides the standard ones. service/wire reads, writes
/// and describes a struct from its members' names and types alone.
///
/// In a request, a std::optional, a bool and a std::vector may be left out. In an event, an empty
/// std::optional is.
namespace heel::world {

template <class... Types>
using TypeList = boost::mp11::mp_list<Types...>;

/// A whole number within limits. With a default, it may be left out.
template <std::int64_t Least, std::int64_t Most, std::int64_t... Default>
struct Integer {
    std::int64_t value = (0 + ... + Default);

    operator std::int64_t() const { return value; }
};

template <std::int64_t Least, std::int64_t Most>
struct Number {
    double value = 0;
};

using Coordinate = Number<-limits::coordinate, limits::coordinate>;

/// A name, which a game may also send as a whole number.
struct TextOrNumber {
    std::string text;
};

/// A text that may be empty.
struct FreeText {
    std::string text;
};

/// One of an array of names, which is matched in any case.
template <const auto& Names>
struct OneOf {
    std::size_t index = 0;
};

/// Unlike a std::optional, it is written as null when it is empty.
template <class T>
struct Nullable {
    std::optional<T> value;
};

inline Nullable<std::string> null_if_empty(const std::string& text) {
    return {text.empty() ? std::nullopt : std::optional(text)};
}

/// Values under names that come from a world's data, in order.
template <class T>
struct Named {
    std::vector<std::pair<std::string, T>> entries;
};

}  // namespace heel::world
