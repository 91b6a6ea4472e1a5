#pragma once

#include "decoder/definitions/dialect.hpp"
#include "decoder/definitions/operands.hpp"

namespace heel::decoder {

/// The type and default of a key that NPCs, items and structs may give a value.
struct Param {
    static constexpr int group = 11;
    static constexpr std::string_view noun = "param";
    static const OpcodeTable<Param>& opcodes(const Dialect& dialect);

    int id = 0;
    std::optional<std::string> type;
    std::optional<int> type_id;
    std::optional<Value> default_value;
    bool auto_disable = true;
    SkippedOperands skipped_operands;
};

/// Params and nothing else.
struct Struct {
    static constexpr int group = 34;
    static constexpr std::string_view noun = "struct";
    static const OpcodeTable<Struct>& opcodes(const Dialect& dialect);

    int id = 0;
    Params params;
    SkippedOperands skipped_operands;
};

}  // namespace heel::decoder
