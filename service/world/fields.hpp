#pragma once

#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "service/world/limits.hpp"
#include "service/world/types.hpp"
#include "support/json.hpp"

namespace heel::world {

/// Reads one JSON object of a tick body. Every Error names the field. A null counts as absent.
class Fields {
public:
    explicit Fields(const json::value& value);

    const json::value* find(std::string_view name);

    std::optional<std::int64_t> optional_integer(std::string_view name, std::int64_t least,
                                                 std::int64_t most);
    std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most);
    std::optional<double> optional_number(std::string_view name, double least, double most);
    std::optional<std::string> optional_text(std::string_view name);
    std::string text(std::string_view name);
    /// A text, or a whole number as its digits.
    std::optional<std::string> optional_text_or_number(std::string_view name);
    std::string text_or_number(std::string_view name);
    bool boolean(std::string_view name, bool fallback);
    /// The position of the choice that it names, in any case.
    std::optional<std::size_t> one_of(std::string_view name, std::span<const std::string_view> choices);
    /// Empty if absent.
    std::span<const json::value> list(std::string_view name, std::size_t most = limits::list_entries);

    bool all_read() const { return found_ >= object_->size(); }
    /// Fields that were not asked for are the game's own and ignored, unless one looks like a misspelling of
    /// a field that was asked for and is absent: "sfae" must not cost a player a pet.
    void refuse_misspellings() const;

    static std::int64_t as_integer(const json::value& value, std::string_view name, std::int64_t least,
                                   std::int64_t most);
    static bool as_boolean(const json::value& value, std::string_view name);
    static double as_number(const json::value& value, std::string_view name, double least, double most);
    static std::string as_text(const json::value& value, std::string_view name);

private:
    const json::value& require(std::string_view name);

    const json::object* object_;
    boost::container::small_vector<std::string_view, 20> asked_;
    std::size_t found_ = 0;
};

}  // namespace heel::world
