#pragma once

#include "decoder/catalogue.hpp"
#include "decoder/claims.hpp"

/// A server's own pets, which pins declare because no roster lists them.
namespace heel::decoder {

/// Adds a form for each pin whose item the claims lack, and then gives every pet and form its key. The cache
/// need not define the item or the NPCs, since some servers add theirs in the client's code. Returns
/// warnings. An Error if a pin's `key` is taken, or its `form_of` names no pet.
std::vector<std::string> add_own_pets(Claims& claims, const Catalogue& catalogue, const Claims& earlier);

/// The pins that keep what `filed` has and a regeneration would lose: pets, forms and links that were added
/// by hand, or by a pin that is no longer given. An Error that names any such form that no pin can keep.
std::vector<Pin> pins_to_keep(const Claims& filed, const Claims& regenerated);

/// The claims without one form and its pin, or without the whole pet if that is the pet's own item.
Claims without_form(Claims claims, ItemId item);

}  // namespace heel::decoder
