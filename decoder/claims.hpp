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
    /// Whether the follower has a Metamorphosis option.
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

    bool operator==(const OtherFollower&) const = default;
};
BOOST_DESCRIBE_STRUCT(OtherFollower, (), (npc, name))

/// A maintainer's word on a link that the cache does not settle.
struct Pin {
    ItemId item{};
    std::optional<NpcId> follower;
    std::optional<NpcId> twin;
    std::string why;

    bool operator==(const Pin&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pin, (), (item, follower, twin, why))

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
    /// Those that were given, stale ones too, so that the next regeneration has them.
    std::vector<Pin> pins;

    PetForm find(ItemId item) const;
    /// By its follower or its twin.
    PetForm find(NpcId npc) const;
    /// By key, by name in any case, or by item id.
    PetForm find(std::string_view typed) const;
    /// For a text that `find` does not know.
    std::string no_such_pet(std::string_view typed) const;
    /// One for each form that no world can use, as its follower is not settled.
    std::vector<std::string> warnings() const;
    std::size_t count_forms(std::optional<Status> status = std::nullopt) const;
    /// Of the keys and ids alone.
    std::string fingerprint() const;

    bool operator==(const Claims&) const = default;
};

/// Names every pet and form. What `earlier` knows keeps the key that it has there.
void assign_keys(Claims& claims, const Claims& earlier = {});

}  // namespace heel::decoder
