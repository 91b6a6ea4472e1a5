#pragma once

#include "decoder/claims/claims.hpp"
#include "support/yaml.hpp"

namespace heel::osrs {

/// Adds the `pets` of a world file to the claims. An entry for a pet that the claims have may only add forms.
void add_own_pets(decoder::Claims& claims, const std::vector<YamlNode>& pets);

}  // namespace heel::osrs
