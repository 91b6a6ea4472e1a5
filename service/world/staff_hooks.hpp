#pragma once

#include <any>
#include <functional>

#include "service/world/messages.hpp"

namespace heel::world {

struct PetKind {
    /// The key of the kind.
    std::string pet;
    std::string name;
    std::optional<ItemId> item;
};
BOOST_DESCRIBE_STRUCT(PetKind, (), (pet, name, item))

/// One of an account's pets, as staff see it.
struct PetSummary {
    std::string pet;
    std::string name;
    /// Where the pet is and what it is like, in sentences.
    std::string text;
    /// Tells two of a kind apart. 0 where the kind is enough.
    std::int64_t pet_id = 0;
    bool is_out = false;
    bool can_restore = false;
    /// The key and the item of its form, under rules whose pets have forms.
    std::optional<std::string> form;
    std::optional<ItemId> item;
    /// The pet's place in the rule set's own list.
    std::size_t index = 0;
};
BOOST_DESCRIBE_STRUCT(PetSummary, (), (pet, name, text, pet_id, is_out, can_restore, form, item))

/// What a rule set does for staff. `find` may be left empty, and so may `find_loss` and `check_room` if
/// the rules have no restore.
struct StaffHooks {
    std::vector<PetKind> kinds;
    /// Finds a kind under rules that have other names for it than its key, name and item. A wrong name is an
    /// Error.
    std::function<PetKind(const std::string& typed)> find;
    std::function<std::vector<PetSummary>(const std::any& state)> summarise;
    std::function<MaybeRefusal(RequestContext&, const PetKind&)> grant;
    /// The id of the loss that a restore of this pet would make good. RecoveryHooks::carry_out gives it back.
    std::function<std::optional<std::string>(const std::any& state, const PetKind&)> find_loss;
    /// Refuses a restore for as long as the player has nowhere to put the pet.
    std::function<MaybeRefusal(RequestContext&)> check_room;
    /// Takes the pet, or one copy of it, from wherever it is.
    std::function<void(RequestContext&, const PetSummary&)> revoke;
    /// Clears what an account still has once every pet is revoked.
    std::function<void(RequestContext&)> erase;
};

}  // namespace heel::world
