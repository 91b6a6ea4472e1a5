#include "decoder/claims/families.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"

namespace heel::decoder {
namespace {

std::optional<std::int64_t> named_family(const Item& item) {
    const auto param = item.params.find(family_param);
    const auto* number = param != item.params.end() ? std::get_if<std::int64_t>(&param->second) : nullptr;
    return number != nullptr && *number >= 0 && *number <= max_id ? std::optional(*number) : std::nullopt;
}

class FamilyFinder {
public:
    FamilyFinder(const Catalogue& catalogue, const NpcPool& followers, Skipped& skipped)
        : catalogue_(catalogue), followers_(followers), skipped_(skipped) {
        if (const std::optional<Unreadable> fault = catalogue.enums.why_unreadable(roster_enum)) {
            fail("{}; that is the roster, so --skip-unreadable cannot leave it out. Give {}",
                 catalogue.enums.describe({&*fault, 1}), catalogue.enums.opcode_advice({&*fault, 1}));
        }
        const std::optional<Enum> roster = catalogue.enums.find(roster_enum);
        if (!roster || !roster->holds_items() || roster->items().empty()) {
            fail("{}: no pet roster: enum {} {} (the game has had one since build 58)", catalogue.cache_name,
                 roster_enum, roster ? "lists no items" : "is absent");
        }
        roster_ = roster->items();
        taken_.insert(roster_.begin(), roster_.end());
        for (const Enum& table : catalogue.item_enums) {
            std::vector<ItemId> pets = table.items();
            std::erase_if(pets, [&](ItemId item) { return !taken_.contains(item); });
            if (pets.size() == 1 && table.id != roster_enum) {
                enums_of_pet_[pets.front()].push_back(&table);
            }
        }
    }

    std::vector<Family> find_all() {
        std::vector<Family> families;
        for (const ItemId id : roster_) {
            Family& family = families.emplace_back();
            family.members.push_back(
                listed_member(roster_enum, id, fmt::format("on the roster (enum {})", roster_enum)));
            if (const auto named = named_family(family.members.front().item)) {
                add_named_family(family, id, static_cast<int>(*named));
            } else {
                add_families_by_content(family, id);
            }
        }
        return families;
    }

private:
    /// Whether the definition is unreadable and may be left out.
    template <class Definition>
    static bool skip(const Definitions<Definition>& all, int id, std::string_view why_needed,
                     std::vector<int>& skipped) {
        const std::optional<Unreadable> fault = all.why_unreadable(id);
        if (fault) {
            all.skip_or_fail({&*fault, 1}, why_needed);
            skipped.push_back(id);
        }
        return fault.has_value();
    }

    Member listed_member(int table, ItemId id, std::string evidence) {
        if (!catalogue_.items.bytes(raw(id))) {
            fail("{}: enum {} lists item {}, which the cache does not define", catalogue_.cache_name, table,
                 raw(id));
        }
        const bool skipped = skip(catalogue_.items, raw(id),
                                  fmt::format("enum {} lists it with the pets", table), skipped_.items);
        return {catalogue_.items.decode_part(raw(id)), std::move(evidence), !skipped};
    }

    bool has_follower(const Item& item) const {
        const Look look = Look::of(item);
        return followers_.skipped_rival(look) != nullptr ||
               std::ranges::any_of(followers_.candidates(look),
                                   [](const Candidate& candidate) { return candidate.likeness.suffices(); });
    }

    void add_named_family(Family& family, ItemId pet, int named) {
        if (skip(catalogue_.enums, named, fmt::format("it lists the forms of item {}", raw(pet)),
                 skipped_.enums)) {
            return;
        }
        const std::optional<Enum> table = catalogue_.enums.find(named);
        if (!table) {
            fail("{}: item {} names enum {} in param {}, which the cache does not define",
                 catalogue_.cache_name, raw(pet), named, family_param);
        }
        family.has_enum = true;
        for (const ItemId id : table->items()) {
            Member member = listed_member(
                named, id, fmt::format("in enum {}, which param {} names", named, family_param));
            if (member.readable && named_family(member.item) != named && !has_follower(member.item)) {
                family.passed_over.push_back(fmt::format(
                    "item {} of enum {}: it neither names that enum nor has a follower", raw(id), named));
            } else if (taken_.insert(id).second) {
                family.members.push_back(std::move(member));
            }
        }
    }

    /// An unreadable item whose name lies beyond the fault may have a follower.
    bool may_have_follower(ItemId id) const {
        if (!catalogue_.items.bytes(raw(id))) {
            return false;
        }
        const Item item = catalogue_.items.decode_part(raw(id));
        return has_follower(item) || (!item.name && catalogue_.items.why_unreadable(raw(id)));
    }

    /// A collection-log page also lists a pet with other items, but those have no followers.
    void add_families_by_content(Family& family, ItemId pet) {
        skip_enums_that_may_list(pet);
        for (const Enum* table : enums_of_pet_[pet]) {
            const std::vector<ItemId> ids = table->items();
            const auto stranger =
                std::ranges::find_if(ids, [&](ItemId id) { return id != pet && !may_have_follower(id); });
            if (stranger != ids.end()) {
                family.passed_over.push_back(
                    fmt::format("enum {}: its item {} has no follower", table->id, raw(*stranger)));
                continue;
            }
            for (const ItemId id : ids) {
                if (taken_.insert(id).second) {
                    family.has_enum = true;
                    family.members.push_back(listed_member(
                        table->id, id, fmt::format("in enum {}, whose items all have followers", table->id)));
                }
            }
        }
    }

    /// Wherever its fault lies, an enum that lists an item has the item's id among its bytes.
    void skip_enums_that_may_list(ItemId pet) {
        const cache::Bytes id = cache::ByteWriter().u32(raw(pet)).bytes();
        for (const Unreadable& table : catalogue_.unreadable_enums) {
            if (!std::ranges::search(*catalogue_.enums.bytes(table.id), id).empty()) {
                skip(catalogue_.enums, table.id, fmt::format("it may list the forms of item {}", raw(pet)),
                     skipped_.enums);
            }
        }
    }

    const Catalogue& catalogue_;
    const NpcPool& followers_;
    Skipped& skipped_;
    std::vector<ItemId> roster_;
    std::set<ItemId> taken_;
    /// The item enums that hold this roster item and no other.
    std::map<ItemId, std::vector<const Enum*>> enums_of_pet_;
};

}  // namespace

std::vector<Family> find_families(const Catalogue& catalogue, const NpcPool& followers, Skipped& skipped) {
    return FamilyFinder(catalogue, followers, skipped).find_all();
}

}  // namespace heel::decoder
