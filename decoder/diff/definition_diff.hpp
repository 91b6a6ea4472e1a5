#pragma once

#include "decoder/revision.hpp"

namespace heel::decoder {

struct DefinitionChange {
    enum class Kind : std::uint8_t { added, removed, changed };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, added, removed, changed)

    /// The type of definition, as `heel dump` calls it.
    std::string type;
    int id = 0;
    std::optional<std::string> name;
    Kind change = Kind::changed;
    /// For each field that differs, [old, new]. Empty unless it is `changed`.
    json::object fields;
};
BOOST_DESCRIBE_STRUCT(DefinitionChange, (), (type, id, name, change, fields))

struct DefinitionDiff {
    std::vector<DefinitionChange> changes;
    /// What only one of the two caches has any of. That is not the removal of them all.
    std::vector<std::string> not_compared;
    /// The definitions that differ and were skipped, such as "item 7".
    std::vector<std::string> unreadable;
};

/// Compares what the definitions mean, field by field, so an opcode that has moved is no change.
/// Both must be caches. A group that one of them lists and does not hold is an Error.
DefinitionDiff diff_definitions(const Revision& older, const Revision& newer, const ReadOptions& options);

}  // namespace heel::decoder
