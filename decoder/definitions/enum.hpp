#pragma once

#include "decoder/definitions/dialect.hpp"
#include "decoder/definitions/operands.hpp"

namespace heel::decoder {

/// A lookup table of the game's scripts.
struct Enum {
    static constexpr int group = 8;
    static constexpr std::string_view noun = "enum";
    static const OpcodeTable<Enum>& opcodes(const Dialect& dialect);

    int id = 0;
    std::optional<std::string> key_type, value_type;
    std::optional<Value> default_value;
    /// The entries are in order of key, which the file need not be.
    std::vector<std::pair<int, Value>> entries;
    SkippedOperands skipped_operands;

    bool holds_items() const { return value_type == "o" || value_type == "O"; }
    /// The values that can be item ids, each once, in order of key.
    std::vector<ItemId> items() const;
};

}  // namespace heel::decoder
