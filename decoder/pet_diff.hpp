#pragma once

#include "decoder/revision.hpp"

namespace heel::decoder {

enum class ChangeKind : std::uint8_t {
    pet_added,
    pet_removed,
    form_added,
    form_removed,
    follower_moved,
    twin_moved,
    id_reused,
    renamed
};
BOOST_DESCRIBE_ENUM(ChangeKind, pet_added, pet_removed, form_added, form_removed, follower_moved, twin_moved,
                    id_reused, renamed)

struct PetChange {
    ChangeKind kind;
    std::string pet;
    std::string form;
    ItemId item;
    /// An item id, an NPC id or a name, by the kind. Null where there is none, or it is ambiguous.
    json::value before;
    json::value after;
    std::string text;
};

/// The changes are sorted by pet and then by form. The two sides are matched by their items, and go by the
/// older side's keys.
std::vector<PetChange> diff_pets(const Revision& older, const Revision& newer);

/// What became of a follower that is off the roster, such as a cat.
struct OtherFollowerChange {
    enum class Kind : std::uint8_t { added, removed, renamed, item_changed, twin_changed };
    BOOST_DESCRIBE_NESTED_ENUM(Kind, added, removed, renamed, item_changed, twin_changed)

    NpcId npc{};
    std::optional<std::string> name;
    Kind change = Kind::added;
    /// The follower's item if it was added or removed, and otherwise what changed. Null where that is not
    /// known.
    json::value before;
    json::value after;
    std::string text;
};

/// The changes are in order of NPC. A follower that joins or leaves a form is a change to that pet, and is
/// not repeated here.
std::vector<OtherFollowerChange> diff_other_followers(const Claims& older, const Claims& newer);

/// The differences between two sets of claims that are no kind of change to a pet, such as a status or a cat.
std::vector<std::string> diff_details(const Claims& older, const Claims& newer);

}  // namespace heel::decoder
