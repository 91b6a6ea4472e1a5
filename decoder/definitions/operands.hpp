#pragma once

#include <array>
#include <map>
#include <optional>
#include <variant>

#include <boost/describe/class.hpp>

#include "cache/bytes.hpp"
#include "support/json.hpp"

/// The kinds of operand that several definitions share, and a reader for each.
namespace heel::decoder {

using cache::ByteReader;
using cache::ByteView;

template <class Definition>
class OpcodeTable;

using Value = std::variant<std::int64_t, std::string>;
using Params = std::map<int, Value>;
/// (from, to) pairs of colours or textures.
using Replacements = std::vector<std::pair<int, int>>;
/// The operands of the opcodes that the user described and heel stepped over, in hexadecimal, by opcode.
using SkippedOperands = std::map<int, std::string>;
/// A right-click menu.
using Options = std::array<std::optional<std::string>, 5>;

struct SubOption {
    int option = 0;
    int sub_option = 0;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(SubOption, (), (option, sub_option, text))

/// A menu entry that is shown while a variable lies in a range.
struct ConditionalOption {
    int option = 0;
    std::optional<int> sub_option;
    std::optional<int> varp;
    std::optional<int> varbit;
    int min = 0;
    int max = 0;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(ConditionalOption, (), (option, sub_option, varp, varbit, min, max, text))

/// The most sub-options, or conditional options, that one definition may have.
inline constexpr std::size_t max_extra_options = 1024;

bool has_option(const Options& options, std::string_view text);

namespace operand {

inline int u8(ByteReader& in) {
    return in.u8();
}
inline int i8(ByteReader& in) {
    return in.i8();
}
inline int u16(ByteReader& in) {
    return in.u16();
}
inline int i16(ByteReader& in) {
    return in.i16();
}
inline int i32(ByteReader& in) {
    return in.i32();
}
inline std::int64_t i64(ByteReader& in) {
    return in.i64();
}
inline std::string string(ByteReader& in) {
    return in.string();
}
inline bool yes(ByteReader& /*in*/) {
    return true;
}
inline bool no(ByteReader& /*in*/) {
    return false;
}

/// A u16 count, and that many u16s.
std::vector<int> long_list(ByteReader& in);
/// 65535 is none.
std::optional<int> u16_or_none(ByteReader& in);
/// "Hidden" is none.
std::optional<std::string> option(ByteReader& in);
std::string type_letter(ByteReader& in);
Replacements replacements(ByteReader& in);
Params params(ByteReader& in);

/// A u8 count and that many.
template <int (*Read)(ByteReader&)>
std::vector<int> list(ByteReader& in) {
    std::vector<int> values(in.u8());
    for (int& value : values) {
        value = Read(in);
    }
    return values;
}

// These opcodes come once for each entry, so they add to the field.
void sub_option(ByteReader& in, std::vector<SubOption>& into);
void sub_option_menu(ByteReader& in, std::vector<SubOption>& into);
void conditional_option(ByteReader& in, std::vector<ConditionalOption>& into);
void conditional_sub_option(ByteReader& in, std::vector<ConditionalOption>& into);

}  // namespace operand
}  // namespace heel::decoder
