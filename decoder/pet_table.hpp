#pragma once

#include "decoder/revision.hpp"

/// A server's own table of which NPC follows for which item, and what is wrong with it.
namespace heel::decoder {

struct PetTableRow {
    std::size_t line = 0;
    std::int64_t item = 0;
    std::int64_t npc = 0;
};

/// CSV, JSON, JSON Lines or YAML, with `item` and `npc` in each row. Never empty.
std::vector<PetTableRow> read_pet_table(const std::filesystem::path& path);

struct Finding {
    enum class Kind : std::uint8_t {
        twin_as_follower,
        not_a_pet_item,
        not_a_follower,
        mismatched_pair,
        missing_form,
        unverified
    };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, twin_as_follower, not_a_pet_item, not_a_follower, mismatched_pair,
                               missing_form, unverified)

    Kind kind;
    /// These three are the row's; a missing form has no line or NPC.
    std::optional<std::size_t> line;
    std::int64_t item = 0;
    std::optional<std::int64_t> npc;
    /// The form that the row seems to mean, and its right ids, as far as they are known.
    std::optional<std::string> form;
    std::optional<ItemId> right_item;
    std::optional<NpcId> right_npc;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Finding, (), (kind, line, item, npc, form, right_item, right_npc, text))

/// In the table's order, and then the forms that it lacks. A row is `unverified` where the cache is
/// ambiguous.
std::vector<Finding> check_pet_table(std::span<const PetTableRow> rows, const Revision& revision);

}  // namespace heel::decoder
