#include "service/rules/osrs/ledger.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace heel::osrs {
namespace {

template <class Member, class Value>
const OwnedPet* find_by(const std::vector<OwnedPet>& pets, Member member, const Value& value) {
    const auto found = std::ranges::find(pets, value, member);
    return found != pets.end() ? &*found : nullptr;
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

std::string_view Ledger::flaw() const {
    if (std::ranges::any_of(pets, [this](const OwnedPet& pet) { return find(pet.item) != &pet; })) {
        return "a pet is in two places";
    }
    return std::ranges::count(pets, Custody::following, &OwnedPet::state) > 1 ? "more than one pet follows"
                                                                              : "";
}

}  // namespace heel::osrs
