#include "decoder/families.hpp"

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
    FamilyFinder(const Catalogue& catalogue, const NpcPool& followers)
        : catalogue_(catalogue), followers_(followers) {
        const std::optional<Enum> roster = catalogue.enums.find(roster_enum);
        if (!roster || !roster->holds_items() || roster->items().empty()) {
            fail("no pet roster: enum {} {} (the game has had one since build 58)", roster_enum,
                 roster ? "lists no items" : "is absent");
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
                {listed_item(roster_enum, id), fmt::format("on the roster (enum {})", roster_enum)});
            if (const auto named = named_family(family.members.front().item)) {
                add_named_family(family, id, static_cast<int>(*named));
            } else {
                add_families_by_content(family, id);
            }
        }
        return families;
    }

private:
    Item listed_item(int table, ItemId id) const {
        std::optional<Item> item = catalogue_.items.find(raw(id));
        if (!item) {
            fail("enum {} lists item {}, which the cache does not define", table, raw(id));
        }
        return std::move(*item);
    }

    bool has_follower(const Item& item) const {
        return std::ranges::any_of(followers_.candidates(Look::of(item)),
                                   [](const Candidate& candidate) { return candidate.likeness.suffices(); });
    }

    void add_named_family(Family& family, ItemId pet, int named) {
        const std::optional<Enum> table = catalogue_.enums.find(named);
        if (!table) {
            fail("item {} names enum {} in param {}, which the cache does not define", raw(pet), named,
                 family_param);
        }
        for (const ItemId id : table->items()) {
            Item item = listed_item(named, id);
            if (named_family(item) != named && !has_follower(item)) {
                family.passed_over.push_back(fmt::format(
                    "item {} of enum {}: it neither names that enum nor has a follower", raw(id), named));
            } else if (taken_.insert(id).second) {
                family.members.push_back(
                    {std::move(item), fmt::format("in enum {}, which param {} names", named, family_param)});
            }
        }
    }

    /// A collection-log page also lists a pet with other items, but those have no followers.
    void add_families_by_content(Family& family, ItemId pet) {
        for (const Enum* table : enums_of_pet_[pet]) {
            const std::vector<ItemId> ids = table->items();
            const auto stranger = std::ranges::find_if(ids, [&](ItemId id) {
                const std::optional<Item> item = catalogue_.items.find(raw(id));
                return id != pet && (!item || !has_follower(*item));
            });
            if (stranger != ids.end()) {
                family.passed_over.push_back(
                    fmt::format("enum {}: its item {} has no follower", table->id, raw(*stranger)));
                continue;
            }
            for (const ItemId id : ids) {
                if (taken_.insert(id).second) {
                    family.members.push_back(
                        {listed_item(table->id, id),
                         fmt::format("in enum {}, whose items all have followers", table->id)});
                }
            }
        }
    }

    const Catalogue& catalogue_;
    const NpcPool& followers_;
    std::vector<ItemId> roster_;
    std::set<ItemId> taken_;
    /// The item enums that hold this roster item and no other.
    std::map<ItemId, std::vector<const Enum*>> enums_of_pet_;
};

}  // namespace

std::vector<Family> find_families(const Catalogue& catalogue, const NpcPool& followers) {
    return FamilyFinder(catalogue, followers).find_all();
}

}  // namespace heel::decoder
