#pragma once

#include "service/rules/osrs/setup.hpp"
#include "service/world/storage/storage.hpp"

namespace heel::osrs {

/// How ledgers and corpses are stored. Reading labels each record with the key that the claims have for its
/// item, and keeps a record that they lack as it is.
world::Storage storage_of(const decoder::Claims& claims);

}  // namespace heel::osrs
