#include "decoder/diff/definition_diff.hpp"

#include <set>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

using Kind = DefinitionChange::Kind;

template <class Definition>
class Comparison {
public:
    Comparison(const Definitions<Definition>& older, const Definitions<Definition>& newer)
        : older_(older), newer_(newer) {}

    void add_to(DefinitionDiff& diff) const {
        if (older_.has_internal_names() != newer_.has_internal_names()) {
            diff.not_compared.push_back(fmt::format("internal names of {}s", Definition::noun));
        }
        std::set<int> ids;
        for (const auto* side : {&older_, &newer_}) {
            for (const cache::File& file : side->files()) {
                ids.insert(file.id);
            }
        }
        for (const int id : ids) {
            if (same_bytes(id) || skip_if_unreadable(id, diff)) {
                continue;
            }
            const std::optional<Definition> was = older_.find(id);
            const std::optional<Definition> is = newer_.find(id);
            DefinitionChange change{lower(Definition::noun), id, name_of(is ? *is : *was),
                                    !was  ? Kind::added
                                    : !is ? Kind::removed
                                          : Kind::changed};
            if (change.change == Kind::changed) {
                change.fields = differing_fields(*was, *is);
            }
            if (change.change != Kind::changed || !change.fields.empty()) {
                diff.changes.push_back(std::move(change));
            }
        }
    }

private:
    bool same_bytes(int id) const {
        return older_.bytes(id) && newer_.bytes(id) && older_.dialect().dialect == newer_.dialect().dialect &&
               std::ranges::equal(*older_.bytes(id), *newer_.bytes(id)) &&
               (older_.has_internal_names() != newer_.has_internal_names() ||
                older_.internal_name(id) == newer_.internal_name(id));
    }

    bool skip_if_unreadable(int id, DefinitionDiff& diff) const {
        for (const auto* side : {&older_, &newer_}) {
            if (const std::optional<Unreadable> fault = side->why_unreadable(id)) {
                side->skip_or_fail({&*fault, 1}, "--scope all compares every definition");
                diff.unreadable.push_back(fmt::format("{} {}", Definition::noun, id));
                return true;
            }
        }
        return false;
    }

    /// Before build 210 an icon named no sprite, so across that line only the icons can be compared.
    Definition comparable(Definition definition) const {
        if constexpr (std::is_same_v<Definition, Npc>) {
            if (definition.head_icons &&
                older_.dialect().dialect.head_icon_mask != newer_.dialect().dialect.head_icon_mask) {
                for (HeadIcon& icon : *definition.head_icons) {
                    icon.sprite.reset();
                }
            }
        }
        return definition;
    }

    json::object differing_fields(const Definition& was, const Definition& is) const {
        const json::object now = newer_.fields(comparable(is));
        json::object differing;
        for (const auto& field : older_.fields(comparable(was))) {
            if (const json::value* value = now.if_contains(field.key());
                value != nullptr && *value != field.value()) {
                differing[field.key()] = json::array{field.value(), *value};
            }
        }
        return differing;
    }

    const Definitions<Definition>& older_;
    const Definitions<Definition>& newer_;
};

/// Old caches, and caches cut down to the pets' groups, have no params or structs.
template <class Definition>
void compare_if_in_both(const cache::Cache& older, const cache::Cache& newer, const ReadOptions& options,
                        DefinitionDiff& diff) {
    const auto read = [&](const cache::Cache& cache) {
        return cache.lists(config_archive, Definition::group)
                   ? std::make_optional<Definitions<Definition>>(cache, std::nullopt, options)
                   : std::nullopt;
    };
    const auto was = read(older);
    const auto is = read(newer);
    if (was && is) {
        Comparison(*was, *is).add_to(diff);
    } else if (was || is) {
        diff.not_compared.push_back(fmt::format("{}s", Definition::noun));
    }
}

}  // namespace

DefinitionDiff diff_definitions(const Revision& older, const Revision& newer, const ReadOptions& options) {
    ensure(older.catalogue && newer.catalogue, "definitions come from caches");
    DefinitionDiff diff;
    Comparison(older.catalogue->npcs, newer.catalogue->npcs).add_to(diff);
    Comparison(older.catalogue->items, newer.catalogue->items).add_to(diff);
    Comparison(older.catalogue->enums, newer.catalogue->enums).add_to(diff);
    compare_if_in_both<Param>(*older.cache, *newer.cache, options, diff);
    compare_if_in_both<Struct>(*older.cache, *newer.cache, options, diff);
    return diff;
}

}  // namespace heel::decoder
