#pragma once

#include "decoder/claims/claims.hpp"
#include "decoder/claims/pairing.hpp"
#include "decoder/definitions/catalogue.hpp"

namespace heel::decoder {

/// The enum behind Probita's insurance screen: one item for each pet.
inline constexpr int roster_enum = 985;
/// From build 194, the item param in which a form names its family's enum.
inline constexpr int family_param = 446;

/// The game words the option both ways.
inline bool has_metamorphosis(const Npc& follower) {
    return has_option(follower.options, "Metamorphosis") || has_option(follower.options, "Metamorph");
}

struct Member {
    Item item;
    /// Why it is a form of this pet.
    std::string evidence;
    /// False if the item was skipped, so that `item` holds only what came before the fault.
    bool readable = true;
};

/// One pet's forms, the roster's item first.
struct Family {
    std::vector<Member> members;
    /// What resembles a form, or stands beside the pet in an enum, and why it was not taken.
    std::vector<std::string> passed_over;
    /// Whether an enum lists the forms. None does before build 133.
    bool has_enum = false;
};

/// The forms that the enums list, in roster order. An Error if there is no roster, or it names an item that
/// the cache lacks. An unreadable item or enum that is needed is an Error too, or else is added to `skipped`.
std::vector<Family> find_families(const Catalogue& catalogue, const NpcPool& followers, Skipped& skipped);

}  // namespace heel::decoder
