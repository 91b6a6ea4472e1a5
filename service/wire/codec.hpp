#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "service/wire/fields.hpp"
#include "support/enum_names.hpp"
#include "support/error.hpp"

/// For each type that a request, an event or a report may hold: how it is read, how it is written, and its
/// schema. The three stand together so that they cannot disagree.
namespace heel::wire {

/// Whether a schema is of what the game sends, where limits apply, or of what heel does.
enum class Direction : std::uint8_t { in, out };

template <class T>
struct Codec;

/// Whether a request may leave out a member of this type.
template <class T>
constexpr bool may_be_absent = requires { requires Codec<T>::may_be_absent; };

template <class T>
constexpr bool is_optional = boost::mp11::mp_similar<T, std::optional<int>>::value;

inline json::object integer_schema(std::int64_t least, std::int64_t most) {
    return {{"type", "integer"}, {"minimum", least}, {"maximum", most}};
}

inline json::object text_schema(Direction direction) {
    return direction == Direction::in
               ? json::object{{"type", "string"}, {"minLength", 1}, {"maxLength", world::limits::text_bytes}}
               : json::object{{"type", "string"}};
}

inline json::object schema_of_types(std::initializer_list<json::value_ref> types) {
    return json::object{{"type", json::array(types)}};
}

template <>
struct Codec<bool> {
    static constexpr bool may_be_absent = true;
    static bool read(const json::value& value, std::string_view name) { return read_boolean(value, name); }
    static json::value write(bool value) { return value; }
    static json::object schema(Direction /*direction*/) { return {{"type", "boolean"}}; }
};

/// A request has Integer or Number instead, which state their limits.
template <class T>
    requires std::is_arithmetic_v<T>
struct Codec<T> {
    static json::value write(T value) { return value; }
    static json::object schema(Direction /*direction*/) {
        return {{"type", std::is_integral_v<T> ? "integer" : "number"}};
    }
};

template <std::int64_t Least, std::int64_t Most, std::int64_t... Default>
struct Codec<world::Integer<Least, Most, Default...>> {
    static constexpr bool may_be_absent = sizeof...(Default) > 0;
    static world::Integer<Least, Most, Default...> read(const json::value& value, std::string_view name) {
        return {read_integer(value, name, Least, Most)};
    }
    static json::object schema(Direction /*direction*/) {
        json::object schema = integer_schema(Least, Most);
        // Generators make a member that has a "default" a required one.
        ((schema["description"] = fmt::format("{} if it is left out.", Default)), ...);
        return schema;
    }
};

template <std::int64_t Least, std::int64_t Most>
struct Codec<world::Number<Least, Most>> {
    static world::Number<Least, Most> read(const json::value& value, std::string_view name) {
        return {read_number(value, name, Least, Most)};
    }
    static json::object schema(Direction /*direction*/) {
        return {{"type", "number"}, {"minimum", Least}, {"maximum", Most}};
    }
};

/// An id, or a described enum, which is written by name.
template <class T>
    requires std::is_enum_v<T>
struct Codec<T> {
    static constexpr std::int64_t most = sizeof(T) > sizeof(ItemId) ? world::limits::number : max_id;

    static T read(const json::value& value, std::string_view name) {
        return static_cast<T>(read_integer(value, name, 0, most));
    }
    static json::value write(T value) { return to_json(value); }
    static json::object schema(Direction /*direction*/) {
        if constexpr (boost::describe::has_describe_enumerators<T>::value) {
            return {{"type", "string"}, {"enum", to_json(enum_names<T>)}};
        } else {
            return integer_schema(0, most);
        }
    }
};

template <class T>
    requires std::is_convertible_v<T, std::string_view>
struct Codec<T> {
    static T read(const json::value& value, std::string_view name) { return read_text(value, name); }
    static json::value write(std::string_view text) { return json::string_view(text); }
    static json::object schema(Direction direction) { return text_schema(direction); }
};

template <>
struct Codec<world::AccountId> {
    static world::AccountId read(const json::value& value, std::string_view name) {
        return {read_text(value, name)};
    }
    static json::value write(const world::AccountId& id) { return to_json(id); }
    static json::object schema(Direction direction) { return text_schema(direction); }
};

template <>
struct Codec<world::TextOrNumber> {
    static world::TextOrNumber read(const json::value& value, std::string_view name) {
        return {read_text_or_number(value, name)};
    }
    static json::object schema(Direction /*direction*/) { return schema_of_types({"string", "integer"}); }
};

template <>
struct Codec<world::FreeText> {
    static world::FreeText read(const json::value& value, std::string_view name) {
        return {value == "" ? "" : read_text(value, name)};
    }
    static json::object schema(Direction /*direction*/) {
        return {{"type", "string"}, {"maxLength", world::limits::text_bytes}};
    }
};

template <const auto& Names>
struct Codec<world::OneOf<Names>> {
    static world::OneOf<Names> read(const json::value& value, std::string_view name) {
        return {read_choice(value, name, Names)};
    }
    static json::object schema(Direction /*direction*/) {
        return {{"type", "string"}, {"enum", to_json(Names)}};
    }
};

template <>
struct Codec<world::Instance> {
    static constexpr bool may_be_absent = true;
    static world::Instance read(const json::value& value, std::string_view name) {
        return read_instance(value, name);
    }
    static json::value write(const world::Instance& instance) { return to_json(instance); }
    static json::object schema(Direction /*direction*/) {
        return schema_of_types({"string", "integer", "null"});
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static constexpr bool may_be_absent = true;
    static std::optional<T> read(const json::value& value, std::string_view name) {
        return Codec<T>::read(value, name);
    }
    static json::value write(const std::optional<T>& value) { return Codec<T>::write(value.value()); }
    static json::object schema(Direction direction) { return Codec<T>::schema(direction); }
};

template <class T>
struct Codec<world::Nullable<T>> {
    static json::value write(const world::Nullable<T>& nullable) {
        return nullable.value ? Codec<T>::write(*nullable.value) : nullptr;
    }
    static json::object schema(Direction direction) {
        json::object schema = Codec<T>::schema(direction);
        schema["type"] = json::array{schema.at("type"), "null"};
        return schema;
    }
};

template <class T>
struct Codec<world::Named<T>> {
    static json::value write(const world::Named<T>& named) {
        json::object object;
        for (const auto& [name, value] : named.entries) {
            object[name] = Codec<T>::write(value);
        }
        return object;
    }
    static json::object schema(Direction direction) {
        return {{"type", "object"}, {"additionalProperties", Codec<T>::schema(direction)}};
    }
};

template <class First, class Second>
struct Codec<std::pair<First, Second>> {
    static json::value write(const std::pair<First, Second>& pair) {
        return json::array{Codec<First>::write(pair.first), Codec<Second>::write(pair.second)};
    }
    static json::object schema(Direction direction) {
        return {
            {"type", "array"},
            {"prefixItems", json::array{Codec<First>::schema(direction), Codec<Second>::schema(direction)}}};
    }
};

template <class List>
    requires(std::ranges::range<List> && !std::is_convertible_v<List, std::string_view>)
struct Codec<List> {
    using Entry = Codec<typename List::value_type>;
    static constexpr bool may_be_absent = true;

    static List read(const json::value& value, std::string_view name) {
        List list;
        for (const json::value& entry : read_list(value, name, world::limits::list_entries)) {
            list.push_back(entry.is_object() ? within(fmt::format("{}[{}]", name, list.size()),
                                                      [&] { return Entry::read(entry, name); })
                                             : Entry::read(entry, name));
        }
        return list;
    }
    static json::value write(const List& list) {
        json::array array;
        std::ranges::transform(list, std::back_inserter(array), Entry::write);
        return array;
    }
    static json::object schema(Direction direction) {
        return {{"type", "array"}, {"items", Entry::schema(direction)}};
    }
};

/// A described struct, with the members of its bases first. One with no members need not be described.
template <class T>
    requires(boost::describe::has_describe_members<T>::value || std::is_empty_v<T>)
struct Codec<T> {
    static T read(Fields& fields) {
        T result{};
        for_each_member([&]<class Member>(const char* name, Member T::* pointer) {
            if (const json::value* value =
                    wire::may_be_absent<Member> ? fields.find(name) : &fields.require(name)) {
                result.*pointer = Codec<Member>::read(*value, name);
            }
        });
        return result;
    }
    static T read(const json::value& value, std::string_view /*name*/) {
        Fields fields(value);
        return read(fields);
    }

    static void write_into(json::object& object, const T& value) {
        for_each_member([&]<class Member>(const char* name, Member T::* pointer) {
            if constexpr (is_optional<Member>) {
                if (!(value.*pointer)) {
                    return;
                }
            }
            object[name] = Codec<Member>::write(value.*pointer);
        });
    }
    static json::value write(const T& value) {
        json::object object;
        write_into(object, value);
        return object;
    }

    static json::object schema(Direction direction) {
        json::object properties;
        json::array required;
        for_each_member([&]<class Member>(const char* name, Member T::* /*pointer*/) {
            properties[name] = Codec<Member>::schema(direction);
            // An event leaves out an instance that is null.
            if (direction == Direction::in
                    ? !wire::may_be_absent<Member>
                    : !is_optional<Member> && !std::is_same_v<Member, world::Instance>) {
                required.emplace_back(name);
            }
        });
        return {{"type", "object"}, {"required", std::move(required)}, {"properties", std::move(properties)}};
    }

private:
    template <class Member, class Owner>
    static Member T::* as_own(Member Owner::* pointer) {
        return pointer;
    }

    template <class Visit>
    static void for_each_member([[maybe_unused]] const Visit& visit) {
        if constexpr (!std::is_empty_v<T>) {
            using namespace boost::describe;
            boost::mp11::mp_for_each<describe_members<T, mod_public | mod_inherited>>(
                [&](auto member) { visit(member.name, as_own(member.pointer)); });
        }
    }
};

}  // namespace heel::wire
