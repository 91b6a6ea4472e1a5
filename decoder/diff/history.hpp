#pragma once

#include "decoder/pet_diff.hpp"

namespace heel::decoder {

/// What to follow. A change is kept if it concerns any of these, or if there are none.
struct HistorySubjects {
    /// Keys, names or item ids, as the user typed them.
    std::vector<std::string> pets;
    std::vector<NpcId> npcs;
    std::vector<ItemId> items;
};

struct HistoryChange {
    /// The first revision that has the change, by its path as it was given.
    std::string revision;
    /// A ChangeKind, "other_follower_changed", or for an id that was asked for, such as "npc_renamed".
    std::string kind;
    /// Absent for a change to something that is not a pet.
    std::optional<std::string> pet;
    std::optional<std::string> form;
    std::optional<ItemId> item;
    std::optional<NpcId> npc;
    json::value before;
    json::value after;
    std::string text;
};

struct History {
    /// The first revision that could be read, and a sentence for each subject as it stood there.
    std::string first_revision;
    std::vector<std::string> at_first;
    std::vector<HistoryChange> changes;
    /// The revisions that were read only in part, and what was left out of each.
    std::vector<std::pair<std::string, Skipped>> partial;
    /// The revisions that could not be read, and why. Their changes show at the next one that could.
    std::vector<std::pair<std::string, std::string>> unread;
    std::vector<std::string> warnings;
};

struct HistoryInputs {
    /// Caches and claims files, oldest first.
    std::vector<std::string> paths;
    std::optional<int> build;
    ReadOptions options;
    /// If absent, each cache takes the pins of the last claims file before it.
    std::optional<std::vector<Pin>> pins;
};

/// Reads one revision on each core, and holds only those and the one before. An Error if no revision has one
/// of the pets.
History trace_history(const HistoryInputs& inputs, const HistorySubjects& subjects);

}  // namespace heel::decoder
