#include "decoder/derive.hpp"

#include <algorithm>

#include "decoder/pins.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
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

Derivation::Derivation(const Catalogue& catalogue, std::vector<Pin> pins, const Claims& earlier)
    : followers_(looks_of(catalogue.followers)),
      house_npcs_(looks_of(catalogue.house_npcs)),
      claims_{.pins = std::move(pins)} {
    within(catalogue.cache_name, [&] {
        families_ = find_families(catalogue, followers_);
        if (const Dialect& dialect = catalogue.npcs.dialect().dialect; followers_.npcs().empty()) {
            fail("no followers: no NPC has the flag, opcode {}, as read for {}",
                 dialect.follower_is_122 ? 122 : 111, dialect.builds());
        }
        pair_followers();
        pair_twins();
    });

    claims_.synthetic = catalogue.synthetic;

    for (const Family& family : families_) {
        const Item& roster_item = family.members.front().item;
        claims_.pets.push_back(
            {.name = roster_item.name.value_or(""), .item = static_cast<ItemId>(roster_item.id)});
        for (const Member& member : family.members) {
            claims_.pets.back().forms.push_back(claim_form(member, catalogue));
        }
    }
    for (const Npc& npc : catalogue.followers) {
        if (!item_followers_.owners.contains(npc.id)) {
            claims_.other_followers.push_back({static_cast<NpcId>(npc.id), npc.name});
        }
    }
    assign_keys(claims_, earlier);
}

void Derivation::pair_followers() {
    for (const Family& family : families_) {
        for (const Member& member : family.members) {
            items_.push_back(Look::of(member.item));
        }
    }
    std::ranges::sort(items_, {}, &Look::id);
    std::map<int, NpcId> pins;
    for (const Pin& pin : claims_.pins) {
        if (!std::ranges::binary_search(items_, raw(pin.item), {}, &Look::id)) {
            warnings_.push_back(fmt::format(
                "the pin for item {} is stale and was not used: that is no pet's item in this cache",
                raw(pin.item)));
        } else if (pin.follower) {
            pins[raw(pin.item)] = *pin.follower;
        }
    }
    item_followers_ = pair_with_pins(items_, followers_, pins);
}

void Derivation::pair_twins() {
    std::map<int, NpcId> pins;
    for (const Pin& pin : claims_.pins) {
        const Pairing* follower = pin.twin ? follower_pairing(pin.item) : nullptr;
        if (follower != nullptr && follower->winner) {
            pins[follower->winner->npc->id] = *pin.twin;
        } else if (follower != nullptr) {
            warnings_.push_back(
                fmt::format("the pinned twin of item {} was not used: its follower has to be settled first",
                            raw(pin.item)));
        }
    }
    // Followers off the roster take part too, or their twins could pass for a pet's.
    follower_twins_ = pair_with_pins(followers_.npcs(), house_npcs_, pins);
}

Pairings Derivation::pair_with_pins(std::span<const Look> subjects, const NpcPool& pool,
                                    const std::map<int, NpcId>& pins) {
    Pairings unpinned = pair_up(subjects, pool);
    std::map<int, int> holding;
    for (const Pairing& pairing : unpinned.of_subject) {
        const Look& subject = *pairing.subject;
        const auto pin = pins.find(subject.id);
        if (pin == pins.end()) {
            continue;
        }
        const std::string which = fmt::format(
            "the pin of {} {} for item {}", subject.is_item ? "follower" : "twin", raw(pin->second),
            subject.is_item ? subject.id : item_followers_.owners.at(subject.id));
        if (const auto stale = why_stale(pairing, pin->second, pool, unpinned, pins)) {
            warnings_.push_back(fmt::format("{} is stale and was not used: {}", which, *stale));
        } else if (pairing.winner && pairing.winner->npc->id == raw(pin->second)) {
            warnings_.push_back(fmt::format("{} is not needed: the cache settles it the same way", which));
        } else {
            holding[subject.id] = raw(pin->second);
            if (pairing.winner) {
                warnings_.push_back(
                    fmt::format("{} may be stale: it overrules the evidence, which points to NPC {}", which,
                                pairing.winner->npc->id));
            }
        }
    }
    if (holding.empty()) {
        return unpinned;
    }
    return pair_up(subjects, pool, holding);
}

const Pairing* Derivation::follower_pairing(ItemId item) const {
    const auto found = std::ranges::lower_bound(items_, raw(item), {}, &Look::id);
    return found != items_.end() && found->id == raw(item)
               ? &item_followers_.of_subject[found - items_.begin()]
               : nullptr;
}

const Pairing& Derivation::twin_pairing(const Look& follower) const {
    return follower_twins_.of_subject[&follower - followers_.npcs().data()];
}

Form Derivation::claim_form(const Member& member, const Catalogue& catalogue) const {
    const Pairing& follower = *follower_pairing(static_cast<ItemId>(member.item.id));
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

}  // namespace heel::decoder
