#pragma once

#include "service/rules/osrs/ledger.hpp"

/// What operators are told of an account and of the world.
namespace heel::osrs {

struct PetReport {
    std::string pet;
    ItemId item{};
    Custody state = Custody::held;
    /// It is given only when it is false.
    std::optional<bool> in_claims;
};
BOOST_DESCRIBE_STRUCT(PetReport, (), (pet, item, state, in_claims))

struct AccountReport {
    /// The key of the form that follows.
    world::Nullable<std::string> pet_out;
    std::vector<std::string> pet_insured;
    std::vector<PetReport> pets;
};
BOOST_DESCRIBE_STRUCT(AccountReport, (), (pet_out, pet_insured, pets))

struct WorldReport {
    /// Their fingerprint.
    std::string claims;
};
BOOST_DESCRIBE_STRUCT(WorldReport, (), (claims))

using Reports = world::TypeList<AccountReport, WorldReport>;

}  // namespace heel::osrs
