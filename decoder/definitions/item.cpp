#include "decoder/definitions/item.hpp"

#include "decoder/definitions/opcode_table.hpp"

namespace heel::decoder {
namespace {

using namespace operand;

template <int (*Model)(ByteReader&)>
WornModel worn_model(ByteReader& in) {
    return {Model(in), in.u8()};
}

StackLook stack_look(ByteReader& in) {
    return {in.u16(), in.u16()};
}

/// The order is that of a dump.
const std::vector<Opcode<Item>> item_rows{
    opcode<&Item::name, string>(2, "name"),
    opcode<&Item::model, u16>(1, "model"),
    opcode<&Item::model, i32>(44, "model"),
    opcode<&Item::examine, string>(3, "examine"),
    opcode<&Item::icon_zoom, u16>(4, "icon_zoom"),
    opcode<&Item::icon_angle_x, u16>(5, "icon_angle_x"),
    opcode<&Item::icon_angle_y, u16>(6, "icon_angle_y"),
    opcode<&Item::icon_angle_z, u16>(95, "icon_angle_z"),
    opcode<&Item::icon_offset_x, i16>(7, "icon_offset_x"),
    opcode<&Item::icon_offset_y, i16>(8, "icon_offset_y"),
    opcode<&Item::unknown_9, string>(9, "unknown_9"),
    opcode<&Item::stackable, yes>(11, "stackable"),
    opcode<&Item::cost, i32>(12, "cost"),
    opcode<&Item::wear_position, u8>(13, "wear_position"),
    opcode<&Item::wear_position_2, u8>(14, "wear_position_2"),
    opcode<&Item::wear_position_3, u8>(27, "wear_position_3"),
    opcode<&Item::tradeable, no>(15, "tradeable"),
    opcode<&Item::members, yes>(16, "members"),
    opcode<&Item::male_model, worn_model<u16>>(23, "male_model"),
    opcode<&Item::male_model, worn_model<i32>>(45, "male_model"),
    opcode<&Item::male_model_2, u16>(24, "male_model_2"),
    opcode<&Item::male_model_2, i32>(46, "male_model_2"),
    opcode<&Item::male_model_3, u16>(78, "male_model_3"),
    opcode<&Item::male_model_3, i32>(47, "male_model_3"),
    opcode<&Item::male_head_model, u16>(90, "male_head_model"),
    opcode<&Item::male_head_model, i32>(51, "male_head_model"),
    opcode<&Item::male_head_model_2, u16>(92, "male_head_model_2"),
    opcode<&Item::male_head_model_2, i32>(52, "male_head_model_2"),
    opcode<&Item::female_model, worn_model<u16>>(25, "female_model"),
    opcode<&Item::female_model, worn_model<i32>>(48, "female_model"),
    opcode<&Item::female_model_2, u16>(26, "female_model_2"),
    opcode<&Item::female_model_2, i32>(49, "female_model_2"),
    opcode<&Item::female_model_3, u16>(79, "female_model_3"),
    opcode<&Item::female_model_3, i32>(50, "female_model_3"),
    opcode<&Item::female_head_model, u16>(91, "female_head_model"),
    opcode<&Item::female_head_model, i32>(53, "female_head_model"),
    opcode<&Item::female_head_model_2, u16>(93, "female_head_model_2"),
    opcode<&Item::female_head_model_2, i32>(54, "female_head_model_2"),
    opcodes<&Item::ground_options, option>(30, "ground_options"),
    opcodes<&Item::inventory_options, string>(35, "inventory_options"),
    opcode<&Item::recolours, replacements>(40, "recolours"),
    opcode<&Item::retextures, replacements>(41, "retextures"),
    opcode<&Item::shift_click_option, i8>(42, "shift_click_option"),
    opcode<&Item::inventory_sub_options, sub_option_menu>(43, "inventory_sub_options"),
    opcode<&Item::on_exchange, yes>(65, "on_exchange"),
    opcode<&Item::weight, i16>(75, "weight"),
    opcode<&Item::category, u16>(94, "category"),
    opcode<&Item::note_link, u16>(97, "note_link"),
    opcode<&Item::note_template, u16>(98, "note_template"),
    opcode<&Item::whole_recolour, u16>(99, "whole_recolour"),
    opcodes<&Item::stack_looks, stack_look>(100, "stack_looks"),
    opcode<&Item::scale_x, u16>(110, "scale_x"),
    opcode<&Item::scale_y, u16>(111, "scale_y"),
    opcode<&Item::scale_z, u16>(112, "scale_z"),
    opcode<&Item::ambient, i8>(113, "ambient"),
    opcode<&Item::contrast, i8>(114, "contrast"),
    opcode<&Item::team, u8>(115, "team"),
    opcode<&Item::bought_link, u16>(139, "bought_link"),
    opcode<&Item::bought_template, u16>(140, "bought_template"),
    opcode<&Item::placeholder_link, u16>(148, "placeholder_link"),
    opcode<&Item::placeholder_template, u16>(149, "placeholder_template"),
    opcode<&Item::never_stacks, yes>(160, "never_stacks"),
    opcode<&Item::held_during_animations, long_list>(161, "held_during_animations"),
    opcode<&Item::ground_sub_options, sub_option>(200, "ground_sub_options"),
    opcode<&Item::conditional_options, conditional_option>(201, "conditional_options"),
    opcode<&Item::conditional_options, conditional_sub_option>(202, "conditional_options"),
    opcode<&Item::params, params>(249, "params"),
    opcode<&Item::unlockable, yes>(251, "unlockable"),
};

}  // namespace

const OpcodeTable<Item>& Item::opcodes(const Dialect& /*dialect*/) {
    static const OpcodeTable<Item> table(item_rows);
    return table;
}

}  // namespace heel::decoder
