#pragma once

#include <unordered_map>

#include "decoder/likeness.hpp"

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
    explicit NpcPool(std::vector<Look> npcs);

    const std::vector<Look>& npcs() const { return npcs_; }
    const Look* find(int id) const;
    /// Every NPC that is at all like the subject, in order of id.
    std::vector<Candidate> candidates(const Look& subject) const;

private:
    std::vector<Look> npcs_;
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
};

/// Gives each subject at most one NPC and each NPC to at most one subject, wherever the evidence leaves no
/// doubt. `pins` (subject id to NPC id) stand as given. The order of the subjects makes no difference.
Pairings pair_up(std::span<const Look> subjects, const NpcPool& pool, const std::map<int, int>& pins = {});

}  // namespace heel::decoder
