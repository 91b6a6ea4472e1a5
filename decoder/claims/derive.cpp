#include "decoder/claims/derive.hpp"

#include <algorithm>

#include "decoder/claims/other_followers.hpp"
#include "decoder/claims/own_pets.hpp"
#include "decoder/claims/pins.hpp"
#include "decoder/claims/unlisted_forms.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

constexpr std::string_view twin_mark = "Pick-up but no flag";

std::vector<Look> looks_of(const std::vector<Npc>& npcs) {
    std::vector<Look> looks(npcs.size());
    std::ranges::transform(npcs, looks.begin(), [](const Npc& npc) { return Look::of(npc); });
    return looks;
}

std::vector<Look> looks_of_skipped(const Catalogue& catalogue) {
    std::vector<Look> looks(catalogue.unreadable_npcs.size());
    std::ranges::transform(catalogue.unreadable_npcs, looks.begin(), [&](const Unreadable& npc) {
        return Look::of(catalogue.npcs.decode_part(npc.id));
    });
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
                                 const Pairing& pairing, const Pairings& all, const NpcPool& pool) {
    if (!pairing.winner) {
        form.candidates = contenders(pairing, all);
        form.evidence.push_back(form.candidates.empty()
                                    ? fmt::format("{}: no unclaimed NPC with {} resembles it", role, mark)
                                    : fmt::format("{}: not settled among {}", role,
                                                  counted(form.candidates.size(), "candidate")));
        if (const Look* skipped = pool.skipped_rival(*pairing.subject)) {
            form.evidence.back() += fmt::format("; it may be NPC {}, which could not be read", skipped->id);
        }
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
    : followers_(looks_of(catalogue.followers), looks_of_skipped(catalogue)),
      house_npcs_(looks_of(catalogue.house_npcs), looks_of_skipped(catalogue)),
      claims_{.synthetic = catalogue.synthetic, .pins = std::move(pins)} {
    find_forms(catalogue);
    within(catalogue.cache_name, [&] {
        pair_followers(earlier);
        pair_twins();
    });
    for (const Family& family : families_) {
        const Item& roster_item = family.members.front().item;
        claims_.pets.push_back(
            {.name = roster_item.name.value_or(""), .item = static_cast<ItemId>(roster_item.id)});
        for (const Member& member : family.members) {
            claims_.pets.back().forms.push_back(claim_form(member, catalogue));
        }
    }
    std::ranges::move(add_own_pets(claims_, catalogue, earlier), std::back_inserter(warnings_));
    claims_.other_followers = find_other_followers(claims_, catalogue, followers_, claims_.skipped);
    add_remaining_twins();
    for (std::vector<int>* ids : {&claims_.skipped.items, &claims_.skipped.enums}) {
        std::ranges::sort(*ids);
        ids->erase(std::ranges::unique(*ids).begin(), ids->end());
    }
}

void Derivation::find_forms(const Catalogue& catalogue) {
    Skipped& skipped = claims_.skipped;
    std::ranges::transform(catalogue.unreadable_npcs, std::back_inserter(skipped.npcs), &Unreadable::id);
    families_ = find_families(catalogue, followers_, skipped);
    if (const Dialect& dialect = catalogue.npcs.dialect().dialect;
        followers_.npcs().empty() && skipped.npcs.empty()) {
        fail("{}: no followers: no NPC has the flag, opcode {}, as read for {}", catalogue.cache_name,
             dialect.follower_is_122 ? 122 : 111, dialect.builds());
    }
    std::set<int> declared;
    for (const Pin& pin : claims_.pins) {
        if (pin.key || pin.form_of) {
            declared.insert(raw(pin.item));
        }
    }
    add_unlisted_forms(families_, catalogue, followers_, declared, skipped);
}

void Derivation::pair_followers(const Claims& earlier) {
    for (const Family& family : families_) {
        for (const Member& member : family.members) {
            if (member.readable) {
                items_.push_back(Look::of(member.item));
            }
        }
    }
    std::ranges::sort(items_, {}, &Look::id);
    std::map<int, NpcId> pins;
    std::map<int, NpcId> own;
    for (const Pin& pin : claims_.pins) {
        if (pin.follower && std::ranges::binary_search(items_, raw(pin.item), {}, &Look::id)) {
            pins[raw(pin.item)] = *pin.follower;
        } else if (pin.follower && is_explicit(pin, earlier)) {
            own[raw(pin.item)] = *pin.follower;
        }
    }
    item_followers_ = pair_with_pins(items_, followers_, pins, own);
}

void Derivation::pair_twins() {
    std::map<int, NpcId> pins;
    std::map<int, NpcId> own;
    for (const Pin& pin : claims_.pins) {
        const Pairing* follower = pin.twin ? follower_pairing(pin.item) : nullptr;
        if (follower != nullptr && follower->winner) {
            pins[follower->winner->npc->id] = *pin.twin;
        } else if (follower != nullptr) {
            warnings_.push_back(
                fmt::format("the pinned twin of item {} was not used: its follower has to be settled first",
                            raw(pin.item)));
        } else if (pin.twin && pin.follower && item_followers_.is_of(raw(*pin.follower), raw(pin.item))) {
            own[raw(*pin.follower)] = *pin.twin;
        }
    }
    // Followers off the roster take part too, or their twins could pass for a pet's.
    follower_twins_ = pair_with_pins(followers_.npcs(), house_npcs_, pins, own);
}

void Derivation::add_remaining_twins() {
    const auto twin_of = [&](NpcId follower) -> const Pairing* {
        const Look* look = followers_.find(raw(follower));
        const Pairing* twin = look != nullptr ? &twin_pairing(*look) : nullptr;
        return twin != nullptr && twin->winner && !claims_.find(static_cast<NpcId>(twin->winner->npc->id))
                   ? twin
                   : nullptr;
    };
    for (Pet& pet : claims_.pets) {
        for (Form& form : pet.forms) {
            if (const Pairing* twin = form.follower && !form.twin ? twin_of(*form.follower) : nullptr) {
                form.twin = record_link(form, "twin", twin_mark, *twin, follower_twins_, house_npcs_);
            }
        }
    }
    for (OtherFollower& other : claims_.other_followers) {
        if (const Pairing* twin = twin_of(other.npc)) {
            other.twin = static_cast<NpcId>(twin->winner->npc->id);
        }
    }
}

Pairings Derivation::pair_with_pins(std::span<const Look> subjects, const NpcPool& pool,
                                    const std::map<int, NpcId>& pins, const std::map<int, NpcId>& own) {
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
    for (const auto& [subject, npc] : own) {
        const auto owner = unpinned.owners.find(raw(npc));
        const bool is_free =
            owner == unpinned.owners.end() || owner->second == subject || holding.contains(owner->second);
        if (is_free && pool.find(raw(npc)) != nullptr) {
            holding[subject] = raw(npc);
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
    Form form{.name = member.item.name.value_or(""), .item = static_cast<ItemId>(member.item.id)};
    form.evidence.push_back(fmt::format("item {}: {}", member.item.id, member.evidence));
    if (!member.readable) {
        form.evidence.emplace_back("follower: not looked for, as the item could not be read");
        return form;
    }
    const Pairing& follower = *follower_pairing(form.item);
    form.follower = record_link(form, "follower", "the flag", follower, item_followers_, followers_);
    if (form.follower) {
        const Pairing& twin = twin_pairing(*follower.winner->npc);
        form.metamorphosis = has_metamorphosis(*catalogue.npcs.find(raw(*form.follower)));
        form.twin = record_link(form, "twin", twin_mark, twin, follower_twins_, house_npcs_);
        const bool pinned = follower.how == Pairing::How::pinned || twin.how == Pairing::How::pinned;
        form.status = !form.twin ? Status::ambiguous : pinned ? Status::pinned : Status::derived;
    }
    return form;
}

}  // namespace heel::decoder
