#pragma once

#include "decoder/definitions/dialect.hpp"
#include "decoder/definitions/operands.hpp"

namespace heel::decoder {

struct WornModel {
    int model, offset;
};
BOOST_DESCRIBE_STRUCT(WornModel, (), (model, offset))

/// A stack of at least `count` is drawn as another item.
struct StackLook {
    int item, count;
};
BOOST_DESCRIBE_STRUCT(StackLook, (), (item, count))

struct Item {
    static constexpr int group = 10;
    static constexpr int names_group = 0;
    static constexpr std::string_view noun = "item";
    static const OpcodeTable<Item>& opcodes(const Dialect& dialect);

    int id = 0;
    /// The maker's own name for it, in caches from 2025 on. Empty before.
    std::string internal_name;
    std::optional<std::string> name, examine, unknown_9;
    Options ground_options{std::nullopt, std::nullopt, "Take"};
    Options inventory_options{std::nullopt, std::nullopt, std::nullopt, std::nullopt, "Drop"};
    std::vector<SubOption> inventory_sub_options, ground_sub_options;
    std::vector<ConditionalOption> conditional_options;
    std::optional<int> shift_click_option;
    int cost = 1;
    int weight = 0;
    bool stackable = false, never_stacks = false, members = false, on_exchange = false;
    bool tradeable = true;
    std::optional<int> category, team;
    std::optional<int> note_link, note_template, bought_link, bought_template, placeholder_link,
        placeholder_template;
    Params params;

    std::optional<int> model;
    Replacements recolours, retextures;
    int scale_x = 128, scale_y = 128, scale_z = 128;
    int ambient = 0, contrast = 0;
    std::optional<int> icon_zoom;
    int icon_angle_x = 0, icon_angle_y = 0, icon_angle_z = 0, icon_offset_x = 0, icon_offset_y = 0;
    std::array<std::optional<StackLook>, 10> stack_looks;

    std::optional<int> wear_position, wear_position_2, wear_position_3;
    std::optional<WornModel> male_model, female_model;
    std::optional<int> male_model_2, male_model_3, male_head_model, male_head_model_2;
    std::optional<int> female_model_2, female_model_3, female_head_model, female_head_model_2;

    /// One colour for the whole model.
    std::optional<int> whole_recolour;
    /// The animations during which it stays in the player's hand.
    std::vector<int> held_during_animations;
    bool unlockable = false;
    SkippedOperands skipped_operands;
};

}  // namespace heel::decoder
