#include "service/rules/osrs/actor.hpp"
#include "service/rules/osrs/pet_columns.hpp"

namespace heel::osrs {
namespace {

using world::Mismatch;

std::string describe(std::string_view family, ItemId item) {
    return fmt::format("{} (item {})", family, raw(item));
}

void adopt(decoder::PetForm found, const Actor& actor) {
    const std::string& family = found.pet->key;
    std::erase_if(actor.edit().pets, [&](const OwnedPet& pet) { return pet.pet == family; });
    actor.edit().pets.push_back({family, found.form->item, Custody::held});
    insure_if_automatic(actor, found.form->item);
    actor.emit(event::Adopted{family, found.form->item});
    actor.context.note_mismatch(Mismatch::Kind::adopted, describe(family, found.form->item));
}

/// After a rewind, one seq may stand for two events, so a snapshot is better evidence than `applied`.
bool has_had(const OwnedPet& pet, const world::HeldItems& items) {
    if (const auto* saved = items.snapshot_as<Ledger>()) {
        return saved->is_held(pet.item) && saved->find(pet.item)->given_by == pet.given_by;
    }
    return !items.applied || pet.given_by <= *items.applied;
}

/// Only a pet that the game has removed is lost. A save cannot have removed one whose gift it never saw, as
/// when the database has lost that event, nor one that it still holds, as when a `take_item` was meant for
/// another save's second copy.
void settle_absent(const OwnedPet& pet, const world::HeldItems& items, const Actor& actor) {
    const ItemId item = pet.item;
    const bool was_removed = has_had(pet, items) && !items.as_saved.contains(item);
    actor.context.note_mismatch(was_removed ? Mismatch::Kind::lost : Mismatch::Kind::given_again,
                                describe(pet.pet, item));
    if (was_removed) {
        lose(actor, item);
    } else {
        hand_over(actor, item);
    }
}

/// What the save will hold if only these of the gifts fit into it.
template <class Fits>
std::multiset<ItemId> after_moves(const world::HeldItems& items, const Fits& fits) {
    std::multiset<ItemId> held = items.as_saved;
    for (const world::ItemMove& move : items.moves) {
        if (!move.is_given) {
            held.extract(move.item);
        } else if (fits(move.seq)) {
            held.insert(move.item);
        }
    }
    return held;
}

/// A collection log goes by `received`, so one that the database lost before the save had it is sent again.
void repeat_lost_receipts(const world::HeldItems& items, const Actor& actor) {
    const auto* saved = items.snapshot_as<Ledger>();
    for (const OwnedPet& pet : std::vector(actor.state().pets)) {
        const decoder::PetForm known = actor.setup.claims.find(pet.item);
        if (known && (saved == nullptr || saved->find_family(pet.pet) == nullptr) &&
            !items.receipts.contains(pet.pet)) {
            using enum event::Destination;
            const event::Destination to = pet.state == Custody::following ? follower
                                          : pet.state == Custody::held    ? backpack
                                                                          : probita;
            actor.emit(event::Received{pet.pet, pet.item, to, known.pet->name});
        }
    }
}

std::string text_of(const world::Label& label) {
    const auto* number = std::get_if<std::int64_t>(&label);
    const auto* text = std::get_if<std::string>(&label);
    return number != nullptr ? std::to_string(*number) : text != nullptr ? *text : "";
}

}  // namespace

std::vector<std::string> import_pets(const world::Login& login, const Actor& actor) {
    std::vector<std::string> insured(login.pet_insured.size());
    std::ranges::transform(login.pet_insured, insured.begin(), text_of);
    std::vector<std::string> left_out;
    Ledger ledger = read_saved_pets({text_of(login.pet_out), insured, login.held.has_value()},
                                    actor.setup.claims, left_out);
    if (!ledger.pets.empty() || !ledger.policies.empty()) {
        actor.context.note_mismatch(
            Mismatch::Kind::imported,
            fmt::format("pets: {}, insured: {}", ledger.pets.size(), ledger.policies.size()));
        actor.edit() = std::move(ledger);
    }
    return left_out;
}

void repair(const world::HeldItems& items, const Actor& actor) {
    if (items.has_missed_events) {
        repeat_lost_receipts(items, actor);
    }
    // Any replayed gift may bounce, but the ledger learns only of one that a pet still rests on. If the
    // others leave the number of an item in doubt, every copy is taken, and a held pet is then given again.
    const std::multiset<ItemId> fewest = after_moves(items, [&](world::Seq gift) {
        return std::ranges::count(actor.state().pets, gift, &OwnedPet::given_by) > 0;
    });
    const std::multiset<ItemId> most = after_moves(items, [](world::Seq /*gift*/) { return true; });
    const auto is_certain = [&](ItemId item) { return fewest.count(item) == most.count(item); };
    std::multiset<ItemId> unexplained = most;
    std::vector<ItemId> absent;
    std::set<std::string> present;
    for (const OwnedPet& pet : actor.state().pets) {
        if (pet.state == Custody::following ||
            (pet.state == Custody::held && is_certain(pet.item) && unexplained.extract(pet.item))) {
            present.insert(pet.pet);
        } else if (pet.state == Custody::held && actor.setup.claims.find(pet.item)) {
            absent.push_back(pet.item);
        }
    }
    for (const ItemId item : unexplained) {
        if (const decoder::PetForm found = actor.setup.claims.find(item);
            found && !items.was_erased && !items.revoked.contains(found.pet->key) && is_certain(item) &&
            present.insert(found.pet->key).second) {
            adopt(found, actor);
        } else if (found) {
            actor.emit(event::TakeItem{item});
            actor.context.note_mismatch(Mismatch::Kind::taken, describe(found.pet->key, item));
        }
    }
    // One that the save has in another form has been replaced by that form.
    for (const ItemId item : absent) {
        if (actor.state().is_held(item)) {
            settle_absent(*actor.state().find(item), items, actor);
        }
    }
}

}  // namespace heel::osrs
