#include "decoder/claims/pairing.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"

namespace heel::decoder {
namespace {

class Pairer {
public:
    Pairer(std::span<const Look> subjects, const NpcPool& pool, const std::map<int, int>& pins,
           const std::function<bool(const Likeness&)>& admits)
        : pool_(pool) {
        for (const auto& [subject, npc] : pins) {
            ensure(result_.owners.emplace(npc, subject).second, "an NPC is pinned once");
        }
        for (const Look& subject : subjects) {
            Pairing& pairing = result_.of_subject.emplace_back(Pairing{&subject, pool.candidates(subject)});
            std::erase_if(pairing.candidates,
                          [&](const Candidate& candidate) { return admits && !admits(candidate.likeness); });
        }
        for (Pairing& pairing : result_.of_subject) {
            for (const Candidate& candidate : pairing.candidates) {
                if (candidate.likeness.suffices()) {
                    suitors_[candidate.npc->id].emplace_back(&pairing, candidate.likeness);
                }
            }
            if (const auto pin = pins.find(pairing.subject->id); pin != pins.end()) {
                const Look* npc = pool.find(pin->second);
                ensure(npc != nullptr, "a pin names an NPC of the pool");
                pairing.winner = {npc, Likeness::between(*pairing.subject, *npc)};
                pairing.how = Pairing::How::pinned;
            }
        }
    }

    Pairings run() && {
        while (settle_round()) {
        }
        return std::move(result_);
    }

private:
    /// Decides all that can be decided from the state as it stands, and only then applies it.
    bool settle_round() {
        std::vector<std::tuple<Pairing*, Candidate, Pairing::How>> decided;
        for (Pairing& pairing : result_.of_subject) {
            const Candidate* best = pairing.winner ? nullptr : best_free_candidate(pairing);
            if (best != nullptr && has_best_claim(pairing, *best) &&
                pool_.skipped_rival(*pairing.subject, best->likeness) == nullptr) {
                if (const Pairing::How how = judge(pairing, *best); how != Pairing::How::unsettled) {
                    decided.emplace_back(&pairing, *best, how);
                }
            }
        }
        for (const auto& [pairing, candidate, how] : decided) {
            settle(*pairing, candidate, how);
        }
        return !decided.empty();
    }

    bool in_play(const Candidate& candidate) const {
        return candidate.likeness.suffices() && !result_.owners.contains(candidate.npc->id);
    }

    /// The one that beats all others still in play, if there is one.
    const Candidate* best_free_candidate(const Pairing& pairing) const {
        const Candidate* best = nullptr;
        for (const Candidate& candidate : pairing.candidates) {
            if (in_play(candidate) && (best == nullptr || candidate.likeness.beats(best->likeness))) {
                best = &candidate;
            }
        }
        const bool clear =
            best != nullptr && std::ranges::all_of(pairing.candidates, [&](const Candidate& other) {
                return &other == best || !in_play(other) || best->likeness.beats(other.likeness);
            });
        return clear ? best : nullptr;
    }

    /// Whether it also beats every other unsettled subject that could have this NPC.
    bool has_best_claim(const Pairing& pairing, const Candidate& best) const {
        return std::ranges::all_of(suitors_.at(best.npc->id), [&](const auto& suitor) {
            return suitor.first == &pairing || suitor.first->winner || best.likeness.beats(suitor.second);
        });
    }

    /// Being the last one left proves nothing when the subject's own NPC may be missing from the cache. So
    /// elimination does not settle for an NPC that is worse than one already taken, or has other colours.
    static Pairing::How judge(const Pairing& pairing, const Candidate& best) {
        Pairing::How how = Pairing::How::outright;
        for (const Candidate& other : pairing.candidates) {
            if (&other == &best || !other.likeness.suffices() || best.likeness.beats(other.likeness)) {
                continue;
            }
            if (other.likeness.beats(best.likeness) || !best.likeness.colours_agree()) {
                return Pairing::How::unsettled;
            }
            how = Pairing::How::by_elimination;
        }
        return how;
    }

    void settle(Pairing& pairing, const Candidate& winner, Pairing::How how) {
        pairing.winner = winner;
        pairing.how = how;
        ensure(result_.owners.emplace(winner.npc->id, pairing.subject->id).second, "an NPC is claimed once");
    }

    const NpcPool& pool_;
    Pairings result_;
    std::map<int, std::vector<std::pair<const Pairing*, Likeness>>> suitors_;
};

}  // namespace

NpcPool::NpcPool(std::vector<Look> npcs, std::vector<Look> skipped)
    : npcs_(std::move(npcs)), skipped_(std::move(skipped)) {
    ensure(std::ranges::is_sorted(npcs_, {}, &Look::id), "NPCs come in order of id");
    for (std::size_t i = 0; i < npcs_.size(); ++i) {
        for (std::string& key : npcs_[i].index_keys()) {
            by_key_[std::move(key)].push_back(i);
        }
    }
}

const Look* NpcPool::find(int id) const {
    const auto found = std::ranges::lower_bound(npcs_, id, {}, &Look::id);
    return found != npcs_.end() && found->id == id ? &*found : nullptr;
}

std::vector<Candidate> NpcPool::candidates(const Look& subject) const {
    std::vector<std::size_t> indexes;
    for (const std::string& key : subject.index_keys()) {
        if (const auto found = by_key_.find(key); found != by_key_.end()) {
            indexes.insert(indexes.end(), found->second.begin(), found->second.end());
        }
    }
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    if (indexes.size() > max_candidates) {
        fail("{} {} resembles {} NPCs, over the limit of {}", subject.is_item ? "item" : "NPC", subject.id,
             indexes.size(), max_candidates);
    }
    std::vector<Candidate> result;
    result.reserve(indexes.size());
    for (const std::size_t index : indexes) {
        result.push_back({&npcs_[index], Likeness::between(subject, npcs_[index])});
    }
    return result;
}

const Look* NpcPool::skipped_rival(const Look& subject, const Likeness& best) const {
    const auto rival = std::ranges::find_if(skipped_, [&](const Look& npc) {
        // A skipped NPC's recolours may lie beyond the fault, so they count neither way.
        const Likeness likeness = Likeness::between(subject, npc);
        return !best.internal_name &&
               (likeness.internal_name ||
                (!best.is_exact() && (likeness.name == Likeness::Name::same || likeness.model)));
    });
    return rival != skipped_.end() ? &*rival : nullptr;
}

Pairings pair_up(std::span<const Look> subjects, const NpcPool& pool, const std::map<int, int>& pins,
                 const std::function<bool(const Likeness&)>& admits) {
    return Pairer(subjects, pool, pins, admits).run();
}

}  // namespace heel::decoder
