#include "decoder/definitions/param.hpp"

#include "decoder/definitions/opcode_table.hpp"

namespace heel::decoder {

const OpcodeTable<Param>& Param::opcodes(const Dialect& /*dialect*/) {
    using namespace operand;
    static const OpcodeTable<Param> table({
        opcode<&Param::type, type_letter>(1, "type"),
        opcode<&Param::type_id, u8>(8, "type_id"),
        opcode<&Param::default_value, i32>(2, "default"),
        opcode<&Param::default_value, string>(5, "default"),
        opcode<&Param::default_value, i64>(7, "default"),
        opcode<&Param::auto_disable, no>(4, "auto_disable"),
    });
    return table;
}

const OpcodeTable<Struct>& Struct::opcodes(const Dialect& /*dialect*/) {
    static const OpcodeTable<Struct> table({opcode<&Struct::params, operand::params>(249, "params")});
    return table;
}

}  // namespace heel::decoder
