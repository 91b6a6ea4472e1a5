#pragma once

#include <algorithm>

#include <boost/describe/class.hpp>

#include "service/world/limits.hpp"
#include "service/world/types.hpp"

namespace heel::world {

/// A pet that staff have taken away.
struct Revocation {
    /// The fingerprint of the staff action.
    std::string action;
    /// Empty for an erasure, which takes every pet.
    std::string pet;
    std::int64_t pet_id = 0;
    /// A save that has not applied this event is from before it.
    Seq seq = 0;

    bool operator==(const Revocation&) const = default;
};
BOOST_DESCRIBE_STRUCT(Revocation, (), (action, pet, pet_id, seq))

/// What the kernel keeps of an account so that its save and the database can repair each other.
struct Recovery {
    /// Its key in an account's document.
    static constexpr std::string_view key = "recovery";

    /// Rises with each change to the account's pets. It is 0 until a game has asked for a snapshot.
    std::int64_t version = 0;
    /// The latest login asked for snapshots.
    bool sends_snapshots = false;
    /// The keys of the latest deaths and bounces, and the fingerprints of the latest queued grants, oldest
    /// first.
    std::vector<std::string> keys;
    std::vector<std::string> grants;
    /// A world that lost the account by its lease may still write a save that has applied the events up to
    /// this one.
    Seq contested_through = 0;
    /// The database has lost events up to this one, so it cannot replay them to an older save.
    Seq missing_through = 0;
    /// The latest, oldest first.
    std::vector<Revocation> revocations;

    bool operator==(const Recovery&) const = default;
};
BOOST_DESCRIBE_STRUCT(Recovery, (),
                      (version, sends_snapshots, keys, grants, contested_through, missing_through,
                       revocations))

/// Adds to a list of the latest, and forgets the oldest if the list is full.
template <class Entry>
void remember(std::vector<Entry>& latest, Entry entry, std::size_t most = limits::remembered_keys) {
    if (latest.size() >= most) {
        latest.erase(latest.begin());
    }
    latest.push_back(std::move(entry));
}

}  // namespace heel::world
