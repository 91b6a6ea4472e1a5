#pragma once

#include <string>
#include <vector>

#include "cache/bytes.hpp"

namespace heel::decoder {

/// One operand of an opcode, described only far enough to step over it.
struct OperandLayout {
    enum class Kind : std::uint8_t { fixed, string, big, small, params, list };

    Kind kind = Kind::fixed;
    /// The bytes that a fixed operand takes, or that a list's count takes.
    std::size_t width = 0;
    /// What each entry of a list is made of.
    std::vector<OperandLayout> entry;
};

/// How to step over an opcode that the game has added since this release.
struct OpcodeDescription {
    /// "npc", "item", "enum", "param" or "struct".
    std::string kind;
    int code = 0;
    std::vector<OperandLayout> operands;

    /// Reads text such as "npc:42=u16" or "item:200=u8,list8(u16,str)". Throws an Error that names the cause.
    static OpcodeDescription parse(std::string_view text);

    /// Throws an Error if the bytes end first.
    void step_over(cache::ByteReader& in) const;
};

/// The two ways to go on when a cache has definitions that this release cannot read.
struct ReadOptions {
    std::vector<OpcodeDescription> opcodes;
    /// Leaves out, and lists, the unreadable definitions that an answer would otherwise need.
    bool skip_unreadable = false;
};

}  // namespace heel::decoder
