#pragma once

#include <any>
#include <functional>

#include "service/world/messages.hpp"

namespace heel::world {

struct PetKind {
    /// Its key.
    std::string pet;
    std::string name;
    std::optional<ItemId> item;
};
BOOST_DESCRIBE_STRUCT(PetKind, (), (pet, name, item))

/// One of an account's pets, as staff see it.
struct PetSummary {
    std::string pet;
    std::string name;
    /// Where it is and what it is like, in sentences.
    std::string text;
    /// Tells two of a kind apart. 0 where the kind is enough.
    std::int64_t pet_id = 0;
    bool is_out = false;
    bool can_restore = false;
};
BOOST_DESCRIBE_STRUCT(PetSummary, (), (pet, name, text, pet_id, is_out, can_restore))

/// What a rule set does for staff. Only `find` and `restore` may be left empty.
struct StaffHooks {
    std::vector<PetKind> kinds;
    /// For rules that have other names for a kind than its key, name and item. A wrong one is an Error.
    std::function<PetKind(const std::string& typed)> find;
    std::function<std::vector<PetSummary>(const std::any& state)> summarise;
    std::function<Outcome(RequestContext&, const PetKind&)> grant;
    std::function<Outcome(RequestContext&, const PetKind&)> restore;
    /// Takes the pet, or one copy of it, from wherever it is.
    std::function<void(RequestContext&, const PetSummary&)> revoke;
    /// Clears what an account still has once every pet is revoked.
    std::function<void(RequestContext&)> erase;
};

}  // namespace heel::world
