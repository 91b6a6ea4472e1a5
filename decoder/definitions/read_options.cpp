#include "decoder/definitions/read_options.hpp"

#include <algorithm>
#include <map>

#include "decoder/definitions/operands.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

using OperandKind = OperandLayout::Kind;

constexpr std::size_t max_description_bytes = 200;

const std::map<std::string, OperandLayout> operand_names{
    {"u8", {OperandKind::fixed, 1}},   {"i8", {OperandKind::fixed, 1}},   {"u16", {OperandKind::fixed, 2}},
    {"i16", {OperandKind::fixed, 2}},  {"u24", {OperandKind::fixed, 3}},  {"u32", {OperandKind::fixed, 4}},
    {"i32", {OperandKind::fixed, 4}},  {"i64", {OperandKind::fixed, 8}},  {"str", {OperandKind::string}},
    {"big", {OperandKind::big}},       {"small", {OperandKind::small}},   {"params", {OperandKind::params}},
    {"list8", {OperandKind::list, 1}}, {"list16", {OperandKind::list, 2}}};

bool take_char(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text = trim(text.substr(found ? 1 : 0));
    return found;
}

OperandLayout take_operand_name(std::string_view& text) {
    const std::string name(text.substr(0, text.find_first_of(" ,()")));
    text = trim(text.substr(name.size()));
    if (!operand_names.contains(name)) {
        std::vector<std::string> names;
        names.reserve(operand_names.size());
        for (const auto& [known, layout] : operand_names) {
            names.push_back(known);
        }
        fail("an operand {}; for no operands, write none", must_be_one_of(names, name));
    }
    return operand_names.at(name);
}

std::vector<OperandLayout> take_operands(std::string_view& text) {
    std::vector<OperandLayout> operands;
    do {
        OperandLayout& operand = operands.emplace_back(take_operand_name(text));
        if (operand.kind == OperandKind::list && take_char(text, '(')) {
            operand.entry = take_operands(text);
            if (!take_char(text, ')')) {
                fail("a list's bracket is not closed");
            }
        } else if (operand.kind == OperandKind::list) {
            operand.entry = {operand_names.at("u16")};
        }
    } while (take_char(text, ','));
    return operands;
}

void step_over_operands(const std::vector<OperandLayout>& operands, ByteReader& in) {
    for (const OperandLayout& layout : operands) {
        switch (layout.kind) {
            case OperandKind::fixed:
                in.take(layout.width);
                break;
            case OperandKind::string:
                in.string();
                break;
            case OperandKind::big:
                in.big();
                break;
            case OperandKind::small:
                in.small();
                break;
            case OperandKind::params:
                operand::params(in);
                break;
            case OperandKind::list:
                for (int count = layout.width == 1 ? in.u8() : in.u16(); count > 0; --count) {
                    step_over_operands(layout.entry, in);
                }
                break;
        }
    }
}

}  // namespace

OpcodeDescription OpcodeDescription::parse(std::string_view text) {
    if (text.size() > max_description_bytes) {
        fail("longer than the limit of {} characters", max_description_bytes);
    }
    const std::string typed = lower(text);
    const std::size_t colon = typed.find(':');
    const std::size_t equals = typed.find('=');
    if (equals == std::string::npos || colon > equals) {
        fail("expected KIND:OPCODE=OPERANDS, such as npc:42=u16");
    }
    OpcodeDescription description{std::string(trim(typed.substr(0, colon)))};
    if (const std::vector<std::string> kinds{"npc", "item", "enum", "param", "struct"};
        std::ranges::count(kinds, description.kind) == 0) {
        fail("the kind {}", must_be_one_of(kinds, description.kind));
    }
    const auto code = parse_integer(trim(typed.substr(colon + 1, equals - colon - 1)));
    if (!code || *code < 1 || *code > 255) {
        fail("the opcode must be a decimal number from 1 to 255");
    }
    description.code = static_cast<int>(*code);
    if (std::string_view rest = trim(std::string_view(typed).substr(equals + 1)); rest != "none") {
        description.operands = take_operands(rest);
        if (!rest.empty()) {
            fail("expected a comma before {}", quote(rest));
        }
    }
    return description;
}

void OpcodeDescription::step_over(ByteReader& in) const {
    step_over_operands(operands, in);
}

}  // namespace heel::decoder
