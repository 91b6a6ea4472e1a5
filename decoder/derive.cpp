#include "decoder/derive.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace heel::decoder {
namespace {

std::vector<Look> looks_of(const std::vector<Npc>& npcs) {
    std::vector<Look> looks(npcs.size());
    std::ranges::transform(npcs, looks.begin(), [](const Npc& npc) { return Look::of(npc); });
    return looks;
}

/// What an unsettled subject may be: those that suffice, less any that lose to one that is still free.
std::vector<NpcId> contenders(const Pairing& pairing, const Pairings& all) {
    const auto free = [&](const Candidate& candidate) { return !all.owners.contains(candidate.npc->id); };
    std::vector<NpcId> strong;
    std::vector<NpcId> weak;
    for (const Candidate& candidate : pairing.candidates) {
        const bool beaten = std::ranges::any_of(pairing.candidates, [&](const Candidate& other) {
            return free(other) && other.likeness.suffices() && other.likeness.beats(candidate.likeness);
        });
        if (free(candidate) && !beaten) {
            (candidate.likeness.suffices() ? strong : weak).push_back(static_cast<NpcId>(candidate.npc->id));
        }
    }
    return strong.empty() ? weak : strong;
}

/// Adds the evidence for one link to the form, and returns the NPC if it is settled.
std::optional<NpcId> record_link(Form& form, std::string_view role, std::string_view mark,
                                 const Pairing& pairing, const Pairings& all) {
    if (!pairing.winner) {
        form.candidates = contenders(pairing, all);
        form.evidence.push_back(form.candidates.empty()
                                    ? fmt::format("{}: no unclaimed NPC with {} resembles it", role, mark)
                                    : fmt::format("{}: not settled among {}", role,
                                                  counted(form.candidates.size(), "candidate")));
        return std::nullopt;
    }
    const Look& npc = *pairing.winner->npc;
    std::vector<std::string> signals = describe(pairing.winner->likeness, *pairing.subject, npc);
    signals.insert(signals.begin(), std::string(mark));
    if (pairing.how != Pairing::How::outright) {
        signals.emplace_back(pairing.how == Pairing::How::pinned ? "pinned" : "the last one left");
    }
    form.evidence.push_back(fmt::format("{} {}: {}", role, npc.id, join(signals, ", ")));
    return static_cast<NpcId>(npc.id);
}

}  // namespace

Derivation::Derivation(const Catalogue& catalogue)
    : followers_(looks_of(catalogue.followers)), house_npcs_(looks_of(catalogue.house_npcs)) {
    within(catalogue.cache_name, [&] {
        families_ = find_families(catalogue, followers_);
        if (followers_.npcs().empty()) {
            fail("no followers: no NPC has the flag, opcode {}, as read for {}",
                 catalogue.npcs.dialect().dialect.follower_is_122 ? 122 : 111,
                 catalogue.npcs.dialect().dialect.builds());
        }
        for (const Family& family : families_) {
            for (const Member& member : family.members) {
                items_.push_back(Look::of(member.item));
            }
        }
        item_followers_ = pair_up(items_, followers_);
        // Followers off the roster take part too, or their twins could pass for a pet's.
        follower_twins_ = pair_up(followers_.npcs(), house_npcs_);
    });

    claims_.synthetic = catalogue.synthetic;
    auto pairing = item_followers_.of_subject.begin();
    for (const Family& family : families_) {
        const Item& roster_item = family.members.front().item;
        claims_.pets.push_back(
            {.name = roster_item.name.value_or(""), .item = static_cast<ItemId>(roster_item.id)});
        for (const Member& member : family.members) {
            claims_.pets.back().forms.push_back(claim_form(member, *pairing++, catalogue));
        }
    }
    for (const Npc& npc : catalogue.followers) {
        if (!item_followers_.owners.contains(npc.id)) {
            claims_.other_followers.push_back({static_cast<NpcId>(npc.id), npc.name});
        }
    }
    assign_keys(claims_);
}

const Pairing& Derivation::twin_pairing(const Look& follower) const {
    return follower_twins_.of_subject[&follower - followers_.npcs().data()];
}

Form Derivation::claim_form(const Member& member, const Pairing& follower, const Catalogue& catalogue) const {
    Form form{.name = member.item.name.value_or(""), .item = static_cast<ItemId>(member.item.id)};
    form.evidence.push_back(fmt::format("item {}: {}", member.item.id, member.evidence));
    form.follower = record_link(form, "follower", "the flag", follower, item_followers_);
    if (form.follower) {
        const Pairing& twin = twin_pairing(*follower.winner->npc);
        form.metamorphosis = has_option(catalogue.npcs.find(raw(*form.follower))->options, "Metamorphosis");
        form.twin = record_link(form, "twin", "Pick-up but no flag", twin, follower_twins_);
        const bool pinned = follower.how == Pairing::How::pinned || twin.how == Pairing::How::pinned;
        form.status = !form.twin ? Status::ambiguous : pinned ? Status::pinned : Status::derived;
    }
    return form;
}

Claims derive_claims(const Catalogue& catalogue) {
    return Derivation(catalogue).claims();
}

}  // namespace heel::decoder
