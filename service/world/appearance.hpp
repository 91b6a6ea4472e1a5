#pragma once

#include <memory>

#include "service/world/types.hpp"
#include "support/json.hpp"

namespace heel::world {

/// How a follower gets about, for its rule set's own use.
struct Manner {
    /// In tiles a tick.
    double pace = 0;
    bool can_run = false;
    /// It keeps its own pace, whatever its owner's.
    bool is_scenery = false;
    /// It goes wherever its owner does.
    bool carries_owner = false;
    /// It waits here, and is not put beside its owner when it spawns.
    std::optional<Place> anchor;

    bool operator==(const Manner&) const = default;
};

/// What a follower is.
struct Appearance {
    /// Its kind's key.
    std::string pet;
    /// What it is called in a sentence.
    std::string name;
    std::optional<ItemId> item;
    std::optional<NpcId> npc;
    /// Tells two of a kind apart, and stays the same if one changes its kind. 0 where the kind is enough.
    std::int64_t individual = 0;
    /// More fields for its entry in a reply: what to draw, and what it does for its owner.
    json::object details;
    Manner manner;

    /// While this stays the same, a change is a `transform` of one follower.
    std::string identity() const { return individual != 0 ? std::to_string(individual) : pet; }
    bool operator==(const Appearance&) const = default;
};

/// An appearance with its JSON, which is made once and not in every tick.
struct Look {
    Appearance appearance;
    /// The inside of an object.
    std::string fields;

    static std::shared_ptr<const Look> of(Appearance appearance);
};

}  // namespace heel::world
