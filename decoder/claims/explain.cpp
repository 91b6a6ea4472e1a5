#include <algorithm>

#include <fmt/core.h>

#include "decoder/claims/derive.hpp"

namespace heel::decoder {
namespace {

std::string why_it_won(Pairing::How how) {
    if (how == Pairing::How::pinned) {
        return "pinned";
    }
    return how == Pairing::How::outright ? "it beats every other candidate"
                                         : "its equals belong to others, so it is the last one left";
}

std::string why_it_lost(const Candidate& candidate, const Pairing& pairing, const Pairings& all) {
    if (const auto owner = all.owners.find(candidate.npc->id); owner != all.owners.end()) {
        return fmt::format("it belongs to {} {}", pairing.subject->is_item ? "item" : "follower",
                           owner->second);
    }
    if (!candidate.likeness.suffices()) {
        return "too little in common";
    }
    if (pairing.winner) {
        return fmt::format("{} {}", pairing.winner->npc->id,
                           pairing.how == Pairing::How::pinned ? "is pinned" : "has more in common");
    }
    const auto rival = std::ranges::find_if(pairing.candidates, [&](const Candidate& other) {
        return &other != &candidate && other.likeness.suffices() && !candidate.likeness.beats(other.likeness);
    });
    if (rival == pairing.candidates.end()) {
        return "another has as good a claim to it";
    }
    return fmt::format(
        fmt::runtime(rival->likeness.beats(candidate.likeness) ? "{} has more in common"
                                                               : "nothing settles it against {}"),
        rival->npc->id);
}

/// The winner first.
std::vector<Verdict> verdicts(const Pairing& pairing, const Pairings& all) {
    std::vector<Verdict> result;
    const auto add = [&](const Candidate& candidate, bool won, std::string reason) {
        result.push_back({static_cast<NpcId>(candidate.npc->id), candidate.npc->name, won,
                          describe(candidate.likeness, *pairing.subject, *candidate.npc), std::move(reason)});
    };
    if (pairing.winner) {
        add(*pairing.winner, true, why_it_won(pairing.how));
    }
    for (const Candidate& candidate : pairing.candidates) {
        if (!pairing.winner || candidate.npc != pairing.winner->npc) {
            add(candidate, false, why_it_lost(candidate, pairing, all));
        }
    }
    return result;
}

}  // namespace

Explanation Derivation::explain(const Pet& pet) const {
    Explanation explanation{.pet = pet.key};
    if (const std::size_t index = &pet - claims_.pets.data(); index < families_.size()) {
        explanation.passed_over = families_[index].passed_over;
    }
    for (const Form& form : pet.forms) {
        FormExplanation& explained = explanation.forms.emplace_back(FormExplanation{form});
        // A declared form, or one whose item was skipped, had no candidates to weigh.
        if (const Pairing* follower = follower_pairing(form.item)) {
            explained.followers = verdicts(*follower, item_followers_);
            if (follower->winner) {
                explained.twins = verdicts(twin_pairing(*follower->winner->npc), follower_twins_);
            }
        }
    }
    return explanation;
}

}  // namespace heel::decoder
