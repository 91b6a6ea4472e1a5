#pragma once

#include "rates/luck/player_file.hpp"

namespace heel::rates {

/// RuneLite's rsprofile.properties. If it has counts of several accounts, the filter has to name one.
PlayerFile read_runelite_profile(LineReader& lines, const PlayerFilter& filter);

}  // namespace heel::rates
