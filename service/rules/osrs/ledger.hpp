#pragma once

#include "service/world/values.hpp"

namespace heel::osrs {

/// Where a pet is. `held` is anywhere in the game's inventories; `reclaimable` is on Probita's books.
enum class Custody : std::uint8_t { following, held, reclaimable };
BOOST_DESCRIBE_ENUM(Custody, following, held, reclaimable)

/// One record for one pet, so that it cannot be in two places.
struct OwnedPet {
    /// The family's key. Only a label: the item is the identity.
    std::string pet;
    ItemId item{};
    Custody state = Custody::held;
    /// At Probita's through no fault of its owner's, so it costs nothing to reclaim.
    bool free_to_reclaim = false;
    /// The `give_item` that it is held by and the `charge` that reclaimed it, for a bounce. 0 for none.
    world::Seq given_by = 0;
    world::Seq paid_by = 0;
};
BOOST_DESCRIBE_STRUCT(OwnedPet, (), (pet, item, state, free_to_reclaim, given_by, paid_by))

/// A family's insurance, which outlasts any reclaim.
struct Policy {
    std::string pet;
    ItemId item{};
    world::Seq paid_by = 0;
};
BOOST_DESCRIBE_STRUCT(Policy, (), (pet, item, paid_by))

/// One account's pets.
struct Ledger {
    std::vector<OwnedPet> pets;
    std::vector<Policy> policies;

    const OwnedPet* following() const;
    const OwnedPet* find(ItemId item) const;
    const OwnedPet* find_family(std::string_view pet) const;
    bool is_held(ItemId item) const;
    bool is_insured(std::string_view pet) const;

    /// Of a pet that is there.
    OwnedPet& at(ItemId item);
    void remove(ItemId item);
    /// Why it cannot be right. Empty if it can.
    std::string_view flaw() const;
};

}  // namespace heel::osrs
