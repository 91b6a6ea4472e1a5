#include "decoder/claims/unlisted_forms.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "support/text.hpp"

namespace heel::decoder {
namespace {

std::string name_to_match(std::string_view name) {
    return join(telling_words(name), "");
}

/// An unsettled item is still a form if some free follower suits it better than any that is taken. A mere
/// copy of a pet's item, such as one that an interface shows, has no such follower.
bool has_a_follower_of_its_own(const Pairing& pairing, const Pairings& all) {
    const auto is_taken = [&](const Candidate& candidate) { return all.owners.contains(candidate.npc->id); };
    return pairing.winner || std::ranges::any_of(pairing.candidates, [&](const Candidate& free) {
               return !is_taken(free) && free.likeness.suffices() &&
                      std::ranges::all_of(pairing.candidates, [&](const Candidate& other) {
                          return !is_taken(other) || free.likeness.beats(other.likeness);
                      });
           });
}

class UnlistedFormFinder {
public:
    UnlistedFormFinder(std::vector<Family>& families, const Catalogue& catalogue, const NpcPool& followers)
        : families_(families), catalogue_(catalogue), followers_(followers) {
        for (const Family& family : families) {
            for (const Member& member : family.members) {
                listed_.insert(member.item.id);
                if (member.readable) {
                    items_.push_back(Look::of(member.item));
                }
            }
        }
        const Pairings pairings = pair_up(items_, followers);
        for (const auto& [npc, item] : pairings.owners) {
            settled_[item] = npc;
        }
        find_pets_with_spare_followers(pairings);
    }

    void run(const std::set<int>& declared, Skipped& skipped) {
        if (open_pets_.empty()) {
            return;
        }
        const std::size_t listed_count = items_.size();
        for (const auto& [id, name] : catalogue_.item_names) {
            if (open_pets_.contains(name_to_match(name)) && !listed_.contains(id) && !declared.contains(id)) {
                items_.push_back(Look::of(*catalogue_.items.find(id)));
            }
        }
        const Pairings pairings = pair_up(items_, followers_, settled_);
        for (const Pairing& pairing : std::span(pairings.of_subject).subspan(listed_count)) {
            Family& family = *open_pets_.at(pairing.subject->joined_words);
            if (has_a_follower_of_its_own(pairing, pairings) || may_have_a_skipped_follower(pairing)) {
                family.members.push_back({*catalogue_.items.find(pairing.subject->id),
                                          "in no enum, but it has the pet's name and a follower of its own"});
            } else {
                family.passed_over.push_back(fmt::format(
                    "item {}: it has the pet's name, but no follower of its own", pairing.subject->id));
            }
        }
        note_spare_followers(pairings, skipped);
    }

private:
    bool may_have_a_skipped_follower(const Pairing& pairing) const {
        return followers_.skipped_rival(*pairing.subject) != nullptr &&
               std::ranges::none_of(pairing.candidates,
                                    [](const Candidate& candidate) { return candidate.likeness.is_exact(); });
    }

    /// Only a pet with no enum, a name that no other pet has, and a free follower can have unlisted forms.
    void find_pets_with_spare_followers(const Pairings& pairings) {
        std::map<std::string, int> pets_named;
        for (const Family& family : families_) {
            ++pets_named[name_to_match(family.members.front().item.name.value_or(""))];
        }
        for (Family& family : families_) {
            const Look pet = Look::of(family.members.front().item);
            if (!family.has_enum && !pet.joined_words.empty() && pets_named.at(pet.joined_words) == 1 &&
                (!spare_followers(pet, pairings).empty() || followers_.skipped_rival(pet) != nullptr)) {
                open_pets_[pet.joined_words] = &family;
            }
        }
    }

    std::vector<Candidate> spare_followers(const Look& pet, const Pairings& pairings) const {
        std::vector<Candidate> spare = followers_.candidates(pet);
        std::erase_if(spare, [&](const Candidate& candidate) {
            return pairings.owners.contains(candidate.npc->id) ||
                   (candidate.likeness.name == Likeness::Name::unrelated && !candidate.likeness.model);
        });
        return spare;
    }

    void note_spare_followers(const Pairings& pairings, Skipped& skipped) const {
        for (const auto& [name, family] : open_pets_) {
            const Look pet = Look::of(family->members.front().item);
            for (const Candidate& spare : spare_followers(pet, pairings)) {
                if (spare.likeness.name == Likeness::Name::same) {
                    family->passed_over.push_back(fmt::format(
                        "follower {}: it has the pet's name, but no item was settled for it", spare.npc->id));
                    skip_items_that_may_be_forms(pet, skipped);
                }
            }
        }
    }

    void skip_items_that_may_be_forms(const Look& pet, Skipped& skipped) const {
        std::vector<Unreadable> needed = catalogue_.unreadable_items;
        std::erase_if(needed, [&](const Unreadable& item) {
            const std::optional<std::string> name = catalogue_.items.decode_part(item.id).name;
            return name && name_to_match(*name) != pet.joined_words;
        });
        catalogue_.items.skip_or_fail(needed, fmt::format("it may be another form of item {}", pet.id));
        std::ranges::transform(needed, std::back_inserter(skipped.items), &Unreadable::id);
    }

    std::vector<Family>& families_;
    const Catalogue& catalogue_;
    const NpcPool& followers_;
    std::set<int> listed_;
    /// The listed forms, and then the items that may be unlisted ones.
    std::vector<Look> items_;
    /// The follower of each listed form that has one. No unlisted form may take it.
    std::map<int, int> settled_;
    /// The pets that may have unlisted forms, by name.
    std::map<std::string, Family*> open_pets_;
};

}  // namespace

void add_unlisted_forms(std::vector<Family>& families, const Catalogue& catalogue, const NpcPool& followers,
                        const std::set<int>& declared, Skipped& skipped) {
    UnlistedFormFinder(families, catalogue, followers).run(declared, skipped);
}

}  // namespace heel::decoder
