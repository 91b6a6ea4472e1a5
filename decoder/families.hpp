#pragma once

#include "decoder/catalogue.hpp"
#include "decoder/pairing.hpp"

namespace heel::decoder {

/// The enum behind Probita's insurance screen: one item for each pet.
inline constexpr int roster_enum = 985;
/// From build 194, the item param in which a form names its family's enum.
inline constexpr int family_param = 446;

struct Member {
    Item item;
    /// Why it is a form of this pet.
    std::string evidence;
};

/// One pet's forms, the roster's item first.
struct Family {
    std::vector<Member> members;
    /// The enums that hold the pet but are not its family, and why not.
    std::vector<std::string> passed_over;
};

/// In roster order. An Error if there is no roster, or it names an item that the cache lacks.
std::vector<Family> find_families(const Catalogue& catalogue, const NpcPool& followers);

}  // namespace heel::decoder
