#pragma once

#include "priv/built_in.hpp"
#include "rates/world_rates.hpp"

namespace heel::test {

/// The built-in rates, under a world file's settings. They are the classic world's unless it names an era.
inline rates::WorldRates world(std::string_view settings = "") {
    const YamlNode file = YamlNode::parse(settings, "world.yaml");
    return rates::WorldRates(rates::RateTable::load(DataFiles(priv::built_in()), file, {}, "classic"), file);
}

}  // namespace heel::test
