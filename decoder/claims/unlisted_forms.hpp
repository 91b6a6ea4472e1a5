#pragma once

#include <set>

#include "decoder/claims/families.hpp"

namespace heel::decoder {

/// Adds the forms that no enum lists, as in every cache before build 133. Such a form is an item with the
/// pet's name and a follower of its own. The items in `declared` are never taken. If a follower with the
/// pet's name is left over, an unreadable item that may be its item is an Error, or else is added to
/// `skipped`.
void add_unlisted_forms(std::vector<Family>& families, const Catalogue& catalogue, const NpcPool& followers,
                        const std::set<int>& declared, Skipped& skipped);

}  // namespace heel::decoder
