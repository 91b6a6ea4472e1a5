#include "service/rules/osrs/documents.hpp"

#include <set>

#include "service/rules/common/documents.hpp"
#include "service/rules/osrs/corpse.hpp"
#include "service/rules/osrs/pet_columns.hpp"

namespace heel::osrs {
namespace {

/// A pet or a policy. What must be there is optional here, so that its absence is seen.
struct StoredRecord {
    std::optional<std::string> pet;
    std::optional<ItemId> item;
    std::optional<Custody> state;
    bool free_to_reclaim = false;
    world::Seq given_by = 0;
    world::Seq paid_by = 0;
};
BOOST_DESCRIBE_STRUCT(StoredRecord, (), (pet, item, state, free_to_reclaim, given_by, paid_by))

struct StoredLedger {
    std::vector<StoredRecord> pets, policies;
};
BOOST_DESCRIBE_STRUCT(StoredLedger, (), (pets, policies))

template <class Value>
const Value& required(const std::optional<Value>& member, std::string_view name) {
    if (!member) {
        fail("a record's \"{}\" is missing", name);
    }
    return *member;
}

std::string family_of(const StoredRecord& record, const decoder::Claims& claims) {
    const decoder::PetForm known = claims.find(required(record.item, "item"));
    return known ? known.pet->key : required(record.pet, "pet");
}

Ledger read_ledger(const json::value& document, const decoder::Claims& claims) {
    const auto stored = rules::from_document<StoredLedger>(document);
    Ledger ledger;
    for (const StoredRecord& pet : stored.pets) {
        ledger.pets.push_back({family_of(pet, claims), required(pet.item, "item"),
                               required(pet.state, "state"), pet.free_to_reclaim, pet.given_by, pet.paid_by});
    }
    for (const StoredRecord& policy : stored.policies) {
        ledger.policies.push_back({family_of(policy, claims), required(policy.item, "item"), policy.paid_by});
    }
    return ledger;
}

json::value write_ledger(const Ledger& ledger) {
    const OwnedPet* out = ledger.following();
    std::set<ItemId> insured;
    for (const Policy& policy : ledger.policies) {
        insured.insert(policy.item);
    }
    // pet_out and pet_insured repeat the lists, for the database's columns of those names.
    return {{"format", rules::document_format},
            {"pet_out", out != nullptr ? to_json(out->item) : json::value()},
            {"pet_insured", to_json(insured)},
            {"pets", to_json(ledger.pets)},
            {"policies", to_json(ledger.policies)}};
}

}  // namespace

world::Storage storage_of(const decoder::Claims& claims) {
    const auto read_row = [&](const world::AccountTable::Cells& cells, std::vector<std::string>& assumed) {
        return read_pet_columns(cells, claims, assumed);
    };
    const auto write_row = [&](const Ledger& ledger) { return write_pet_columns(ledger, claims); };
    return {.account = rules::format_of<Ledger>(
                [&](const json::value& document) { return read_ledger(document, claims); }, write_ledger),
            .table = rules::table_of<Ledger>(pet_columns(), read_row, write_row),
            .timer = rules::format_of<Corpse>()};
}

}  // namespace heel::osrs
