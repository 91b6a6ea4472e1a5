#pragma once

#include "decoder/pet_table/columns.hpp"
#include "decoder/revision.hpp"

/// What is wrong with a server's own pet table.
namespace heel::decoder {

struct Finding {
    enum class Kind : std::uint8_t {
        twin_as_follower,
        not_a_pet_item,
        not_a_follower,
        mismatched_pair,
        missing_form,
        unverified,
        unreadable_row
    };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, twin_as_follower, not_a_pet_item, not_a_follower, mismatched_pair,
                               missing_form, unverified, unreadable_row)

    Kind kind;
    /// These three are the row's; a missing form has no line or NPC.
    std::optional<std::size_t> line;
    std::optional<std::int64_t> item;
    std::optional<std::int64_t> npc;
    /// The form that the row seems to mean, and its right ids, as far as they are known.
    std::optional<std::string> form;
    std::optional<ItemId> right_item;
    std::optional<NpcId> right_npc;
    std::string text;
    /// The name of the enum's constant, if the table is source code.
    std::optional<std::string> constant;
    /// Whether a baseline lists it.
    bool accepted = false;
};
BOOST_DESCRIBE_STRUCT(Finding, (),
                      (kind, line, item, npc, form, right_item, right_npc, text, constant, accepted))

/// The findings are in the table's order, and end with the forms that it lacks. A row is `unverified` where
/// the cache does not settle it.
std::vector<Finding> check_pet_table(std::span<const PetTableRow> rows, const Revision& revision);

}  // namespace heel::decoder
