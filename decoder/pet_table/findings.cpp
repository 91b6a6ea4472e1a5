#include "decoder/pet_table/findings.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "support/phrases.hpp"

namespace heel::decoder {
namespace {

using FindingKind = Finding::Kind;

/// A form, or a follower off the roster, as a row is judged against it.
struct RightPair {
    /// Absent for a follower off the roster.
    std::optional<std::string> key;
    std::string name;
    std::optional<ItemId> item;
    std::optional<NpcId> follower;
    std::vector<NpcId> candidates;
};

RightPair pair_of(const Form& form) {
    return {form.key, form.key, form.item, form.follower, form.candidates};
}

std::optional<RightPair> pair_of(const PetForm& found, const OtherFollower* other) {
    if (found) {
        return pair_of(*found.form);
    }
    return other != nullptr ? std::optional(RightPair{std::nullopt, quote(other->name.value_or("")),
                                                      other->item, other->npc})
                            : std::nullopt;
}

std::string right_follower(const RightPair& pair) {
    if (pair.follower) {
        return fmt::format("the follower is {}", raw(*pair.follower));
    }
    return fmt::format("the cache does not settle the follower{}",
                       pair.candidates.empty() ? "" : " among " + json_text(to_json(pair.candidates)));
}

Finding about(FindingKind kind, const PetTableRow& row, const std::optional<RightPair>& pair,
              std::string text) {
    Finding finding{
        .kind = kind, .line = row.line, .item = row.item, .npc = row.npc, .text = std::move(text)};
    if (!row.constant.empty()) {
        finding.constant = row.constant;
    }
    if (pair) {
        finding.form = pair->key;
        finding.right_item = pair->item;
        finding.right_npc = pair->follower;
    }
    return finding;
}

class RowChecker {
public:
    RowChecker(const PetTableRow& row, const Revision& revision)
        : row_(row),
          revision_(revision),
          item_(as_id<ItemId>(*row.item)),
          npc_(as_id<NpcId>(*row.npc)),
          of_item_(pair_of(revision.claims.find(item_), revision.claims.find_other(item_))),
          of_npc_(pair_of(revision.claims.find(npc_), revision.claims.find_other(npc_))) {}

    std::optional<Finding> check() const {
        if (of_item_ && of_item_->follower == npc_) {
            return std::nullopt;
        }
        return of_item_ ? wrong_npc() : unknown_item();
    }

private:
    bool npc_was_skipped() const { return std::ranges::count(revision_.claims.skipped.npcs, raw(npc_)) > 0; }

    /// A follower for which no item was found may still have one.
    bool npc_is_unpaired() const { return npc_was_skipped() || (of_npc_ && !of_npc_->item); }

    Finding unknown_item() const {
        const std::optional<Catalogue>& catalogue = revision_.catalogue;
        const bool may_exist = raw(item_) >= 0 && (!catalogue || catalogue->items.bytes(raw(item_)));
        if (catalogue && catalogue->items.why_unreadable(raw(item_))) {
            return about(FindingKind::unverified, row_, of_npc_,
                         "it may be right, but the item could not be read");
        }
        if (may_exist && npc_is_unpaired()) {
            return about(
                FindingKind::unverified, row_, of_npc_,
                npc_was_skipped()
                    ? "it may be right, but the NPC could not be read"
                    : "it may be right, but the cache does not settle this follower's item; a pin can");
        }
        std::string text = "not a pet item";
        if (const std::string name = revision_.item_name(item_).value_or(""); !name.empty()) {
            text += fmt::format(" but {}", quote(name));
        }
        if (of_npc_ && of_npc_->item) {
            text += fmt::format("; the item of {} is {}", of_npc_->name, raw(*of_npc_->item));
        }
        return about(FindingKind::not_a_pet_item, row_, of_npc_, std::move(text));
    }

    Finding wrong_npc() const {
        const std::string right = right_follower(*of_item_);
        if (!of_item_->follower &&
            (npc_is_unpaired() || std::ranges::count(of_item_->candidates, npc_) > 0)) {
            return about(FindingKind::unverified, row_, of_item_, "it may be right, but " + right);
        }
        if (!of_item_->follower && *row_.npc == -1) {
            return about(FindingKind::unverified, row_, of_item_, "the row has no follower, and " + right);
        }
        const OtherFollower* other = revision_.claims.find_other(item_);
        if (other != nullptr ? other->twin == npc_ : of_npc_ && of_npc_->item == item_) {
            return about(FindingKind::twin_as_follower, row_, of_item_, "that is the twin; " + right);
        }
        if (of_npc_ && of_npc_->item) {
            return about(FindingKind::mismatched_pair, row_, of_item_,
                         fmt::format("that is the {} of {} (item {}); {}",
                                     of_npc_->follower == npc_ ? "follower" : "twin", of_npc_->name,
                                     raw(*of_npc_->item), right));
        }
        const std::string name = revision_.npc_name(npc_).value_or("");
        return about(FindingKind::not_a_follower, row_, of_item_,
                     fmt::format("that is not a pet's follower{}; {}",
                                 name.empty() ? "" : " but " + quote(name), right));
    }

    const PetTableRow& row_;
    const Revision& revision_;
    ItemId item_;
    NpcId npc_;
    std::optional<RightPair> of_item_;
    std::optional<RightPair> of_npc_;
};

}  // namespace

std::vector<Finding> check_pet_table(std::span<const PetTableRow> rows, const Revision& revision) {
    std::vector<Finding> findings;
    std::set<std::int64_t> items;
    for (const PetTableRow& row : rows) {
        if (row.item) {
            items.insert(*row.item);
        } else if (const PetForm meant = revision.claims.find(as_id<NpcId>(row.npc.value_or(-1)))) {
            items.insert(raw(meant.form->item));
        }
        if (!row.item || !row.npc) {
            findings.push_back(about(FindingKind::unreadable_row, row, std::nullopt,
                                     fmt::format("{}: {}", row.constant, row.fault)));
        } else if (std::optional<Finding> finding = RowChecker(row, revision).check()) {
            findings.push_back(std::move(*finding));
        }
    }
    const bool some_are_unread =
        std::ranges::any_of(rows, [](const PetTableRow& row) { return !row.item && !row.npc; });
    for (const Pet& pet : revision.claims.pets) {
        for (const Form& form : pet.forms) {
            if (!items.contains(raw(form.item))) {
                findings.push_back({FindingKind::missing_form, std::nullopt, raw(form.item), std::nullopt,
                                    form.key, form.item, form.follower,
                                    fmt::format("missing from {}; {}",
                                                some_are_unread ? "the rows that could be read" : "the table",
                                                right_follower(pair_of(form)))});
            }
        }
    }
    return findings;
}

}  // namespace heel::decoder
