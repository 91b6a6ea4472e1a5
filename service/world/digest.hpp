#pragma once

#include "support/json.hpp"

namespace heel::world {

/// Tells a body that is sent again from another. It is stored, so how it is made may not change.
std::string digest_of(const json::value& body);

}  // namespace heel::world
