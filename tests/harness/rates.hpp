#pragma once

#include "priv/built_in.hpp"
#include "rates/world_rates.hpp"

namespace heel::test {

/// The built-in rates, under a world file's settings.
inline rates::WorldRates world(std::string_view settings = "") {
    static const rates::RateTable table = rates::RateTable::load(DataFiles(priv::built_in()));
    return rates::WorldRates(table, YamlNode::parse(settings, "world.yaml"));
}

}  // namespace heel::test
