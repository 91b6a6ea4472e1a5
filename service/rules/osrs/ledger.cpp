#include "service/rules/osrs/ledger.hpp"

#include <set>

#include <boost/describe/enum_from_string.hpp>

#include "service/world/fields.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::osrs {
namespace {

constexpr int ledger_format = 1;

template <class Member, class Value>
const OwnedPet* find_by(const std::vector<OwnedPet>& pets, Member member, const Value& value) {
    const auto found = std::ranges::find(pets, value, member);
    return found != pets.end() ? &*found : nullptr;
}

template <class Record>
Record read_record(world::Fields& fields, const decoder::Claims& claims) {
    Record record{.item = static_cast<ItemId>(fields.integer("item", 0, max_id)),
                  .paid_by = fields.optional_integer("paid_by", 0, world::limits::number).value_or(0)};
    const decoder::PetForm known = claims.find(record.item);
    record.pet = known ? known.pet->key : fields.text("pet");
    return record;
}

OwnedPet read_pet(const json::value& value, const decoder::Claims& claims) {
    world::Fields fields(value);
    auto pet = read_record<OwnedPet>(fields, claims);
    const std::string state = fields.text("state");
    if (!boost::describe::enum_from_string(state.c_str(), pet.state)) {
        fail("item {} is in the unknown state {}", raw(pet.item), quote(state));
    }
    pet.free_to_reclaim = fields.boolean("free_to_reclaim", false);
    pet.given_by = fields.optional_integer("given_by", 0, world::limits::number).value_or(0);
    return pet;
}

void check_custody(const Ledger& ledger) {
    std::set<ItemId> items;
    for (const OwnedPet& pet : ledger.pets) {
        ensure(items.insert(pet.item).second, "a pet is in one place");
    }
    ensure(std::ranges::count(ledger.pets, Custody::following, &OwnedPet::state) <= 1,
           "at most one pet follows");
}

}  // namespace

const OwnedPet* Ledger::following() const {
    return find_by(pets, &OwnedPet::state, Custody::following);
}

const OwnedPet* Ledger::find(ItemId item) const {
    return find_by(pets, &OwnedPet::item, item);
}

const OwnedPet* Ledger::find_family(std::string_view pet) const {
    return find_by(pets, &OwnedPet::pet, pet);
}

bool Ledger::is_held(ItemId item) const {
    const OwnedPet* pet = find(item);
    return pet != nullptr && pet->state == Custody::held;
}

bool Ledger::is_insured(std::string_view pet) const {
    return std::ranges::find(policies, pet, &Policy::pet) != policies.end();
}

OwnedPet& Ledger::at(ItemId item) {
    const auto found = std::ranges::find(pets, item, &OwnedPet::item);
    ensure(found != pets.end(), "only an owned pet is changed");
    return *found;
}

void Ledger::remove(ItemId item) {
    std::erase_if(pets, [&](const OwnedPet& pet) { return pet.item == item; });
}

Ledger read_ledger(const json::value& document, const decoder::Claims& claims) {
    Ledger ledger;
    if (document.is_null()) {
        return ledger;
    }
    world::Fields fields(document);
    if (const auto format = fields.integer("format", 1, max_id); format > ledger_format) {
        fail("its pets are stored in format {} by a newer heel; this one reads format {}", format,
             ledger_format);
    }
    for (const json::value& pet : fields.list("pets")) {
        ledger.pets.push_back(read_pet(pet, claims));
    }
    for (const json::value& value : fields.list("policies")) {
        world::Fields policy(value);
        ledger.policies.push_back(read_record<Policy>(policy, claims));
    }
    return ledger;
}

json::value write_ledger(const Ledger& ledger) {
    check_custody(ledger);
    const OwnedPet* out = ledger.following();
    std::set<ItemId> insured;
    for (const Policy& policy : ledger.policies) {
        insured.insert(policy.item);
    }
    // pet_out and pet_insured repeat the lists, for the database's columns of those names.
    return {{"format", ledger_format},
            {"pet_out", out != nullptr ? to_json(out->item) : json::value()},
            {"pet_insured", to_json(insured)},
            {"pets", to_json(ledger.pets)},
            {"policies", to_json(ledger.policies)}};
}

}  // namespace heel::osrs
