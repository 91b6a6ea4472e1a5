#include "decoder/definitions/operands.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

constexpr auto menu_place = [](const auto& entry) { return std::pair(entry.option, entry.sub_option); };

/// Keeps menu order, so that the order of the opcodes in the file makes no difference.
template <class Entry>
void insert_in_menu_order(std::vector<Entry>& entries, Entry entry) {
    if (entries.size() == max_extra_options) {
        fail("more menu entries than the limit of {}", max_extra_options);
    }
    const auto place = std::ranges::upper_bound(entries, menu_place(entry), {}, menu_place);
    entries.insert(place, std::move(entry));
}

void set_sub_option(std::vector<SubOption>& entries, SubOption entry) {
    std::erase_if(entries, [&](const SubOption& old) { return menu_place(old) == menu_place(entry); });
    insert_in_menu_order(entries, std::move(entry));
}

ConditionalOption read_condition(ByteReader& in, int option, std::optional<int> sub_option) {
    return {option,   sub_option, operand::u16_or_none(in), operand::u16_or_none(in), in.i32(),
            in.i32(), in.string()};
}

}  // namespace

bool has_option(const Options& options, std::string_view text) {
    return std::ranges::any_of(
        options, [&](const auto& option) { return option && equal_ignoring_case(*option, text); });
}

namespace operand {

std::vector<int> long_list(ByteReader& in) {
    std::vector<int> values;
    for (int count = in.u16(); count > 0; --count) {
        values.push_back(in.u16());
    }
    return values;
}

std::optional<int> u16_or_none(ByteReader& in) {
    const int value = in.u16();
    return value == 0xFFFF ? std::nullopt : std::optional(value);
}

std::optional<std::string> option(ByteReader& in) {
    std::string text = in.string();
    return equal_ignoring_case(text, "Hidden") ? std::nullopt : std::optional(std::move(text));
}

std::string type_letter(ByteReader& in) {
    return cache::from_windows_1252(in.take(1));
}

Replacements replacements(ByteReader& in) {
    Replacements pairs(in.u8());
    for (auto& [from, to] : pairs) {
        from = in.u16();
        to = in.u16();
    }
    return pairs;
}

Params params(ByteReader& in) {
    Params result;
    for (int count = in.u8(); count > 0; --count) {
        const int kind = in.u8();
        if (kind > 2) {
            fail("expected a param kind of 0, 1 or 2 at offset {}, found {}", in.offset() - 1, kind);
        }
        Value& value = result[static_cast<int>(in.u24())];
        value = kind == 1 ? Value(in.string()) : Value(kind == 0 ? in.i32() : in.i64());
    }
    return result;
}

void sub_option(ByteReader& in, std::vector<SubOption>& into) {
    set_sub_option(into, {in.u8(), in.u8(), in.string()});
}

void sub_option_menu(ByteReader& in, std::vector<SubOption>& into) {
    const int option = in.u8();
    while (const int number = in.u8()) {
        set_sub_option(into, {option, number - 1, in.string()});
    }
}

void conditional_option(ByteReader& in, std::vector<ConditionalOption>& into) {
    const int option = in.u8();
    insert_in_menu_order(into, read_condition(in, option, std::nullopt));
}

void conditional_sub_option(ByteReader& in, std::vector<ConditionalOption>& into) {
    const int option = in.u8();
    const int sub_option = in.u16();
    insert_in_menu_order(into, read_condition(in, option, sub_option));
}

}  // namespace operand
}  // namespace heel::decoder
