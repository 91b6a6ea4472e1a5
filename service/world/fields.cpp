#include "service/world/fields.hpp"

#include <cmath>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

std::string found(const json::value& value) {
    if (value.is_structured()) {
        return value.is_array() ? "a list" : "an object";
    }
    return value.is_string() ? quote(value.get_string()) : json_text(value);
}

std::string as_text_or_number(const json::value& value, std::string_view name) {
    return value.is_number() ? std::to_string(Fields::as_integer(value, name, 0, limits::number))
                             : Fields::as_text(value, name);
}

}  // namespace

Fields::Fields(const json::value& value) : object_(value.if_object()) {
    if (object_ == nullptr) {
        fail("expected an object, found {}", found(value));
    }
}

const json::value* Fields::find(std::string_view name) {
    asked_.push_back(name);
    const json::value* value = object_->if_contains(name);
    found_ += value != nullptr ? 1 : 0;
    return value != nullptr && !value->is_null() ? value : nullptr;
}

const json::value& Fields::require(std::string_view name) {
    const json::value* value = find(name);
    if (value == nullptr) {
        fail("\"{}\" is missing", name);
    }
    return *value;
}

std::int64_t Fields::as_integer(const json::value& value, std::string_view name, std::int64_t least,
                                std::int64_t most) {
    std::optional<std::int64_t> number;
    if (value.is_int64()) {
        number = value.get_int64();
    } else if (const double* real = value.if_double();
               real != nullptr && std::trunc(*real) == *real &&
               std::abs(*real) <= static_cast<double>(limits::number)) {
        number = static_cast<std::int64_t>(*real);
    }
    if (!number || *number < least || *number > most) {
        fail("\"{}\" must be a whole number from {} to {}, not {}", name, least, most, found(value));
    }
    return *number;
}

double Fields::as_number(const json::value& value, std::string_view name, double least, double most) {
    if (!value.is_number() || value.to_number<double>() < least || value.to_number<double>() > most) {
        fail("\"{}\" must be a number from {} to {}, not {}", name, least, most, found(value));
    }
    return value.to_number<double>();
}

std::optional<double> Fields::optional_number(std::string_view name, double least, double most) {
    const json::value* value = find(name);
    return value != nullptr ? std::optional(as_number(*value, name, least, most)) : std::nullopt;
}

std::optional<std::size_t> Fields::one_of(std::string_view name, std::span<const std::string_view> choices) {
    const std::optional<std::string> typed = optional_text(name);
    if (!typed) {
        return std::nullopt;
    }
    const auto choice = std::ranges::find(choices, squash(*typed), squash);
    if (choice == choices.end()) {
        const std::vector<std::string> names(choices.begin(), choices.end());
        fail("\"{}\" {}", name, must_be_one_of(names, *typed));
    }
    return choice - choices.begin();
}

std::string Fields::as_text(const json::value& value, std::string_view name) {
    const json::string* text = value.if_string();
    // PostgreSQL cannot store a NUL.
    if (text == nullptr || text->empty() || text->size() > limits::text_bytes ||
        text->find('\0') != json::string::npos) {
        fail("\"{}\" must be a text of 1 to {} bytes with no NUL, not {}", name, limits::text_bytes,
             found(value));
    }
    return {text->data(), text->size()};
}

std::optional<std::int64_t> Fields::optional_integer(std::string_view name, std::int64_t least,
                                                     std::int64_t most) {
    const json::value* value = find(name);
    return value != nullptr ? std::optional(as_integer(*value, name, least, most)) : std::nullopt;
}

std::int64_t Fields::integer(std::string_view name, std::int64_t least, std::int64_t most) {
    return as_integer(require(name), name, least, most);
}

std::optional<std::string> Fields::optional_text(std::string_view name) {
    const json::value* value = find(name);
    return value != nullptr ? std::optional(as_text(*value, name)) : std::nullopt;
}

std::string Fields::text(std::string_view name) {
    return as_text(require(name), name);
}

std::optional<std::string> Fields::optional_text_or_number(std::string_view name) {
    const json::value* value = find(name);
    return value != nullptr ? std::optional(as_text_or_number(*value, name)) : std::nullopt;
}

std::string Fields::text_or_number(std::string_view name) {
    return as_text_or_number(require(name), name);
}

bool Fields::as_boolean(const json::value& value, std::string_view name) {
    if (!value.is_bool()) {
        fail("\"{}\" must be true or false, not {}", name, found(value));
    }
    return value.get_bool();
}

bool Fields::boolean(std::string_view name, bool fallback) {
    const json::value* value = find(name);
    return value != nullptr ? as_boolean(*value, name) : fallback;
}

std::span<const json::value> Fields::list(std::string_view name, std::size_t most) {
    const json::value* value = find(name);
    if (value == nullptr) {
        return {};
    }
    if (!value->is_array()) {
        fail("\"{}\" must be a list, not {}", name, found(*value));
    }
    const json::array& array = value->get_array();
    if (array.size() > most) {
        fail("\"{}\" has {} entries, over the limit of {}", name, array.size(), most);
    }
    return {array.data(), array.size()};
}

void Fields::refuse_misspellings() const {
    if (all_read()) {
        return;
    }
    std::vector<std::string> absent;
    for (const std::string_view name : asked_) {
        constexpr std::size_t shortest_to_misspell = 4;
        if (name.size() >= shortest_to_misspell && !object_->contains(name)) {
            absent.emplace_back(name);
        }
    }
    for (const auto& field : *object_) {
        if (std::ranges::find(asked_, std::string_view(field.key())) == asked_.end()) {
            if (const std::string hint = did_you_mean(field.key(), absent); !hint.empty()) {
                fail("unknown field {}{}", quote(field.key()), hint);
            }
        }
    }
}

}  // namespace heel::world
