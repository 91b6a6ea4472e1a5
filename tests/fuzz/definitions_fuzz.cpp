#include "decoder/definitions/definitions.hpp"
#include "decoder/definitions/opcode_table.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// Every kind of definition, in both readings of opcode 102.
void heel::fuzz::try_input(cache::ByteView input) {
    const auto decode = [&](auto definition, int build) {
        const auto& table = definition.opcodes(decoder::Dialect::of_build(build));
        ignoring_errors([&] {
            table.decode(input, definition);
            json_text(table.fields(definition));
        });
    };
    decode(decoder::Npc{}, 149);
    decode(decoder::Npc{}, 240);
    decode(decoder::Item{}, 240);
    decode(decoder::Enum{}, 240);
    decode(decoder::Param{}, 240);
    decode(decoder::Struct{}, 240);
}
