#include "decoder/pet_table.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "support/phrases.hpp"

namespace heel::decoder {
namespace {

/// No definition has a negative id, so that is what a number out of range becomes.
template <class Id>
Id as_id(std::int64_t number) {
    return static_cast<Id>(number >= 0 && number <= max_id ? number : -1);
}

std::string right_follower(const Form& form) {
    if (form.follower) {
        return fmt::format("the follower is {}", raw(*form.follower));
    }
    return fmt::format("the cache does not settle the follower among {}",
                       json_text(to_json(form.candidates)));
}

Finding about(Finding::Kind kind, const PetTableRow& row, const Form* form, std::string text) {
    Finding finding{
        .kind = kind, .line = row.line, .item = row.item, .npc = row.npc, .text = std::move(text)};
    if (form != nullptr) {
        finding.form = form->key;
        finding.right_item = form->item;
        finding.right_npc = form->follower;
    }
    return finding;
}

Finding stray_item(const PetTableRow& row, const Form* form_of_npc, const Revision& revision) {
    std::string text = "not a pet item";
    const auto item =
        revision.catalogue ? revision.catalogue->items.find(raw(as_id<ItemId>(row.item))) : std::nullopt;
    if (item && item->name) {
        text += fmt::format(" but {}", quote(*item->name));
    }
    if (form_of_npc != nullptr) {
        text += fmt::format("; the item of {} is {}", form_of_npc->key, raw(form_of_npc->item));
    }
    return about(Finding::Kind::not_a_pet_item, row, form_of_npc, std::move(text));
}

std::optional<Finding> check_row(const PetTableRow& row, const Revision& revision) {
    const auto npc = as_id<NpcId>(row.npc);
    const Form* form = revision.claims.find(as_id<ItemId>(row.item)).form;
    const Form* form_of_npc = revision.claims.find(npc).form;
    if (form == nullptr) {
        return stray_item(row, form_of_npc, revision);
    }
    if (form->follower == npc) {
        return std::nullopt;
    }
    if (!form->follower && std::ranges::find(form->candidates, npc) != form->candidates.end()) {
        return about(Finding::Kind::unverified, row, form, "it may be right, but " + right_follower(*form));
    }
    if (form_of_npc == form) {
        return about(Finding::Kind::twin_as_follower, row, form,
                     "that is the twin; " + right_follower(*form));
    }
    if (form_of_npc != nullptr) {
        return about(Finding::Kind::mismatched_pair, row, form,
                     fmt::format("that is the {} of {} (item {}); {}",
                                 form_of_npc->follower == npc ? "follower" : "twin", form_of_npc->key,
                                 raw(form_of_npc->item), right_follower(*form)));
    }
    const std::string name = revision.npc_name(npc).value_or("");
    return about(Finding::Kind::not_a_follower, row, form,
                 fmt::format("that is not a pet's follower{}; {}", name.empty() ? "" : " but " + quote(name),
                             right_follower(*form)));
}

}  // namespace

std::vector<Finding> check_pet_table(std::span<const PetTableRow> rows, const Revision& revision) {
    std::vector<Finding> findings;
    std::set<std::int64_t> items;
    for (const PetTableRow& row : rows) {
        items.insert(row.item);
        if (std::optional<Finding> finding = check_row(row, revision)) {
            findings.push_back(std::move(*finding));
        }
    }
    for (const Pet& pet : revision.claims.pets) {
        for (const Form& form : pet.forms) {
            if (!items.contains(raw(form.item))) {
                findings.push_back({Finding::Kind::missing_form, std::nullopt, raw(form.item), std::nullopt,
                                    form.key, form.item, form.follower,
                                    "missing from the table; " + right_follower(form)});
            }
        }
    }
    return findings;
}

}  // namespace heel::decoder
