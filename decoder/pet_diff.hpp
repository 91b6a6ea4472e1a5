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

/// By pet, and then by form. Pets and forms are known again by their items, and go by the older side's keys.
std::vector<PetChange> diff_pets(const Revision& older, const Revision& newer);

/// The differences between two sets of claims that are no kind of change to a pet, such as a status or a cat.
std::vector<std::string> diff_details(const Claims& older, const Claims& newer);

}  // namespace heel::decoder
