#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

#include "support/ids.hpp"

namespace heel::decoder {

enum class Status : std::uint8_t { derived, pinned, ambiguous };
BOOST_DESCRIBE_ENUM(Status, derived, pinned, ambiguous)

/// One look of a pet. The item is its identity: the game reuses NPC ids.
struct Form {
    std::string key;
    std::string name;
    ItemId item{};
    std::optional<NpcId> follower;
    /// The copy that roams a player's house.
    std::optional<NpcId> twin;
    Status status = Status::ambiguous;
    /// When ambiguous: what the follower may be, or if that is settled, the twin.
    std::vector<NpcId> candidates;
    /// Whether the follower has a Metamorphosis or Metamorph option. It says nothing if there is no follower.
    bool metamorphosis = false;
    std::vector<std::string> evidence;

    bool operator==(const Form&) const = default;
};
BOOST_DESCRIBE_STRUCT(Form, (),
                      (key, name, item, follower, twin, status, candidates, metamorphosis, evidence))

struct Pet {
    std::string key;
    std::string name;
    /// The roster's item.
    ItemId item{};
    std::vector<Form> forms;

    const Form* find(ItemId form_item) const;
    bool operator==(const Pet&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pet, (), (key, name, item, forms))

/// A flagged NPC that no form has claimed: a cat, a quest's companion, or an ambiguous form's candidate.
struct OtherFollower {
    NpcId npc{};
    std::optional<std::string> name;
    /// The item or twin is absent where the evidence does not settle it, which is not to say that there is
    /// none.
    std::optional<ItemId> item;
    std::optional<NpcId> twin;

    bool operator==(const OtherFollower&) const = default;
};
BOOST_DESCRIBE_STRUCT(OtherFollower, (), (npc, name, item, twin))

/// A maintainer's word on a link that the cache does not settle, or on a pet of the server's own.
struct Pin {
    ItemId item{};
    std::optional<NpcId> follower;
    std::optional<NpcId> twin;
    std::string why;
    /// What to call the form, and its pet too unless it is a form of another.
    std::optional<std::string> key;
    /// The key, name or item of the pet that it is a form of.
    std::optional<std::string> form_of;

    bool operator==(const Pin&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pin, (), (item, follower, twin, why, key, form_of))

/// The ids of the definitions that may be a pet's, and were left out because they could not be read.
struct Skipped {
    std::vector<int> npcs, items, enums;

    bool empty() const { return npcs.empty() && items.empty() && enums.empty(); }
    /// Returns a text such as "NPCs 7, 9 and item 12".
    std::string describe() const;
    bool operator==(const Skipped&) const = default;
};
BOOST_DESCRIBE_STRUCT(Skipped, (), (npcs, items, enums))

/// A form together with its pet; false if there is none.
struct PetForm {
    const Pet* pet = nullptr;
    const Form* form = nullptr;

    explicit operator bool() const { return form != nullptr; }
};

/// Which item, follower and twin make up each pet of one cache.
struct Claims {
    bool synthetic = false;
    std::vector<Pet> pets;
    std::vector<OtherFollower> other_followers;
    /// Every pin that was given, stale ones too, so that the next regeneration has them.
    std::vector<Pin> pins;
    /// Empty unless the claims come from a partial read.
    Skipped skipped;

    PetForm find(ItemId item) const;
    /// Finds the pet that has this NPC as its follower or its twin.
    PetForm find(NpcId npc) const;
    /// Finds a pet by key, by name in any case, or by item id.
    PetForm find(std::string_view typed) const;
    const OtherFollower* find_other(NpcId npc) const;
    const OtherFollower* find_other(ItemId item) const;
    /// The error message for a text that `find` does not know.
    std::string no_such_pet(std::string_view typed) const;
    /// One for each form that no world can use, as its follower is not settled, and one for a partial read.
    std::vector<std::string> warnings() const;
    std::size_t count_forms(std::optional<Status> status = std::nullopt) const;
    /// A hash of the keys and ids alone.
    std::string fingerprint() const;

    bool operator==(const Claims&) const = default;
};

/// Names every pet and form. What `earlier` knows keeps the key that it has there.
void assign_keys(Claims& claims, const Claims& earlier = {});

}  // namespace heel::decoder
