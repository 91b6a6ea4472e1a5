#pragma once

#include "service/world/storage/storage.hpp"

namespace heel::taming {

/// How rosters and the world's objects are stored.
world::Storage make_storage();

}  // namespace heel::taming
