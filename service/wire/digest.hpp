#pragma once

#include "support/json.hpp"

namespace heel::wire {

/// Tells a body that is sent again from another, whatever the order of its keys. It is stored, so the way
/// that it is made may not change.
std::string digest_of(const json::value& body);
/// The digest of release 1.0.0, to which the order of keys mattered. A stored world may still have one.
std::string digest_in_key_order(const json::value& body);

}  // namespace heel::wire
