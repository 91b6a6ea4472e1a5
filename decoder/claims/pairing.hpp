#pragma once

#include <functional>
#include <unordered_map>

#include "decoder/claims/likeness.hpp"

namespace heel::decoder {

/// The most NPCs that may resemble one item or follower at all.
inline constexpr std::size_t max_candidates = 1'000;

struct Candidate {
    const Look* npc;
    Likeness likeness;
};

/// The NPCs that may be paired, indexed so that finding a subject's candidates does not visit them all.
class NpcPool {
public:
    /// `skipped` is as much as could be read of the unreadable NPCs, any of which might belong in the pool.
    explicit NpcPool(std::vector<Look> npcs, std::vector<Look> skipped = {});

    const std::vector<Look>& npcs() const { return npcs_; }
    const Look* find(int id) const;
    /// Every NPC that is at all like the subject, in order of id.
    std::vector<Candidate> candidates(const Look& subject) const;
    /// A skipped NPC that may be the subject's, and may be a better match than `best`. Null if there is none.
    const Look* skipped_rival(const Look& subject, const Likeness& best = {}) const;

private:
    std::vector<Look> npcs_;
    std::vector<Look> skipped_;
    std::unordered_map<std::string, std::vector<std::size_t>> by_key_;
};

/// What became of one subject: an item in search of its follower, or a follower in search of its twin.
struct Pairing {
    enum class How : std::uint8_t { unsettled, outright, by_elimination, pinned };

    const Look* subject = nullptr;
    std::vector<Candidate> candidates;
    How how = How::unsettled;
    std::optional<Candidate> winner;
};

struct Pairings {
    std::vector<Pairing> of_subject;
    /// NPC id to the id of the subject that has it.
    std::map<int, int> owners;

    bool is_of(int npc, int subject) const { return owners.contains(npc) && owners.at(npc) == subject; }
};

/// Gives each subject at most one NPC and each NPC to at most one subject, wherever the evidence leaves no
/// doubt. `pins` (subject id to NPC id) stand as given, even for an id that is not among the subjects. Only
/// the candidates that `admits` accepts take part. The order of the subjects makes no difference.
Pairings pair_up(std::span<const Look> subjects, const NpcPool& pool, const std::map<int, int>& pins = {},
                 const std::function<bool(const Likeness&)>& admits = {});

}  // namespace heel::decoder
