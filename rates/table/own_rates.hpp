#pragma once

#include "rates/table/rate_table.hpp"

namespace heel::rates {

/// The table's rates, with the `drops` of a world file's `pets` added, and its `rates` laid over them.
std::vector<Rate> with_own_rates(const RateTable& table, const YamlNode& world_file);

/// The key of an entry of `pets`, in its plain spelling. It rejects the entry if it has a key that is
/// unknown.
std::string own_pet_key(const YamlNode& pet);

}  // namespace heel::rates
