#include "decoder/claims/other_followers.hpp"

#include <algorithm>
#include <bitset>
#include <set>

#include "support/text.hpp"

namespace heel::decoder {
namespace {

/// Tells quickly whether a name may contain one of some words, by their first three letters. Splitting every
/// item's name into words would add a twentieth to the time of `heel claims`.
class TrigramFilter {
public:
    void add(std::string_view word) {
        const bool is_long_enough =
            any_trigram(word, [&](std::size_t trigram) { return starts_[trigram] = true; });
        passes_all_ = passes_all_ || !is_long_enough;
    }

    bool passes(std::string_view name) const {
        return passes_all_ || any_trigram(name, [&](std::size_t trigram) { return starts_[trigram]; });
    }

private:
    static constexpr std::size_t trigram_count = 1 << 15;

    /// Takes five bits of each ASCII letter, which folds its case, and ignores all other characters.
    template <class Predicate>
    static bool any_trigram(std::string_view text, const Predicate& predicate) {
        std::size_t trigram = 0;
        int letters = 0;
        return std::ranges::any_of(text, [&](char c) {
            if ((c | 0x20) < 'a' || (c | 0x20) > 'z') {
                return false;
            }
            trigram = (trigram << 5 | (c & 0x1F)) % trigram_count;
            return ++letters >= 3 && predicate(trigram);
        });
    }

    std::bitset<trigram_count> starts_;
    bool passes_all_ = false;
};

/// The items off the roster that have a word of their name, or all of it, in common with one of these
/// followers.
std::vector<Look> items_named_like(const std::vector<Look>& followers, const Claims& claims,
                                   const Catalogue& catalogue) {
    std::set<std::string> wanted;
    for (const Look& follower : followers) {
        wanted.insert(follower.words.begin(), follower.words.end());
        wanted.insert(follower.joined_words);
    }
    wanted.erase("");
    TrigramFilter filter;
    for (const std::string& word : wanted) {
        filter.add(word);
    }
    const auto is_named_like = [&](const std::string& name) {
        const std::vector<std::string> words = telling_words(name);
        return wanted.contains(join(words, "")) ||
               std::ranges::any_of(words, [&](const std::string& word) { return wanted.contains(word); });
    };
    std::vector<Look> items;
    for (const auto& [id, name] : catalogue.item_names) {
        if (filter.passes(name) && is_named_like(name) && !claims.find(static_cast<ItemId>(id))) {
            items.push_back(Look::of(*catalogue.items.find(id)));
        }
    }
    return items;
}

/// No roster says that these items are pets, so a model alone is not enough: Fluffs' kitten has a cat's.
bool has_related_name(const Likeness& likeness) {
    return likeness.name != Likeness::Name::unrelated;
}

bool has_related_name_and_colours(const Likeness& likeness) {
    return has_related_name(likeness) && likeness.colours != Likeness::Colours::different;
}

bool differ_only_in_colour(const Look& a, const Look& b) {
    return a.name == b.name && a.models == b.models;
}

/// The game has a Fox that is worn and a Fox that follows, with only their name in common. The plain kitten
/// has no more, but its recoloured siblings vouch for it.
bool rests_on_more_than_a_name(const Pairing& pairing, const std::vector<Pairing>& pairings) {
    return std::ranges::any_of(pairings, [&](const Pairing& other) {
        if (!other.winner || !differ_only_in_colour(*other.subject, *pairing.subject) ||
            !differ_only_in_colour(*other.winner->npc, *pairing.winner->npc)) {
            return false;
        }
        const Likeness& likeness = other.winner->likeness;
        return likeness.internal_name || likeness.model || likeness.colours == Likeness::Colours::same ||
               likeness.colours == Likeness::Colours::included;
    });
}

/// Items that differ only in colour have followers that differ only in colour. So an unpaired item is given
/// the name and models of the follower that such a sibling has.
void look_like_siblings_followers(Look& item, const std::vector<Pairing>& pairings) {
    const auto sibling = std::ranges::find_if(pairings, [&](const Pairing& other) {
        return other.winner && differ_only_in_colour(*other.subject, item);
    });
    if (sibling != pairings.end() && !item.models.empty()) {
        const Look& follower = *sibling->winner->npc;
        item.words = follower.words;
        item.joined_words = follower.joined_words;
        item.models = follower.models;
    }
}

/// NPC id to item id. Each round pairs what the last one left, as the overgrown cats' items are all called
/// "Pet cat" and at first look more like the ordinary cats.
std::map<int, int> pair_in_rounds(std::vector<Look> items, std::vector<Look> followers) {
    constexpr int max_rounds = 4;
    std::map<int, int> item_of;
    for (int round = 0; round < max_rounds; ++round) {
        const NpcPool pool(followers);
        const Pairings pairings =
            pair_up(items, pool, {}, round == 0 ? has_related_name : has_related_name_and_colours);
        if (pairings.owners.empty()) {
            break;
        }
        std::erase_if(followers, [&](const Look& follower) { return pairings.owners.contains(follower.id); });
        std::vector<Look> unpaired;
        for (const Pairing& pairing : pairings.of_subject) {
            if (!pairing.winner) {
                look_like_siblings_followers(unpaired.emplace_back(*pairing.subject), pairings.of_subject);
            } else if (rests_on_more_than_a_name(pairing, pairings.of_subject)) {
                item_of.emplace(pairing.winner->npc->id, pairing.subject->id);
            }
        }
        items = std::move(unpaired);
    }
    return item_of;
}

void skip_items_like(const NpcPool& unpaired, const Catalogue& catalogue, Skipped& skipped) {
    std::vector<Unreadable> needed = catalogue.unreadable_items;
    std::erase_if(needed, [&](const Unreadable& item) {
        const Look look = Look::of(catalogue.items.decode_part(item.id));
        return std::ranges::none_of(unpaired.candidates(look), [](const Candidate& candidate) {
            return candidate.likeness.name == Likeness::Name::same ||
                   (has_related_name(candidate.likeness) && candidate.likeness.model);
        });
    });
    catalogue.items.skip_or_fail(needed, "it may be the item of a follower off the roster");
    std::ranges::transform(needed, std::back_inserter(skipped.items), &Unreadable::id);
}

}  // namespace

std::vector<OtherFollower> find_other_followers(const Claims& claims, const Catalogue& catalogue,
                                                const NpcPool& followers, Skipped& skipped) {
    std::set<NpcId> claimed;
    std::set<NpcId> candidates;
    for (const Pet& pet : claims.pets) {
        for (const Form& form : pet.forms) {
            for (const std::optional<NpcId>& npc : {form.follower, form.twin}) {
                if (npc) {
                    claimed.insert(*npc);
                }
            }
            candidates.insert(form.candidates.begin(), form.candidates.end());
        }
    }
    std::vector<Look> free;
    std::ranges::copy_if(followers.npcs(), std::back_inserter(free), [&](const Look& npc) {
        const auto id = static_cast<NpcId>(npc.id);
        return !claimed.contains(id) && !candidates.contains(id);
    });
    const std::map<int, int> item_of = pair_in_rounds(items_named_like(free, claims, catalogue), free);
    std::erase_if(free, [&](const Look& npc) { return item_of.contains(npc.id); });
    skip_items_like(NpcPool(std::move(free)), catalogue, skipped);

    std::vector<OtherFollower> others;
    for (const Npc& npc : catalogue.followers) {
        if (!claimed.contains(static_cast<NpcId>(npc.id))) {
            others.push_back({static_cast<NpcId>(npc.id), npc.name});
            if (const auto item = item_of.find(npc.id); item != item_of.end()) {
                others.back().item = static_cast<ItemId>(item->second);
            }
        }
    }
    return others;
}

}  // namespace heel::decoder
