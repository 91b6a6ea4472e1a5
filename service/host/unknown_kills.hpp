#pragma once

#include <cstdint>
#include <map>

#include "support/ids.hpp"

namespace heel::host {

/// Kills of NPCs that concern no pet. A boss that is among them has another id in this game, or is of a later
/// era.
struct UnknownKills {
    static constexpr std::size_t most_ids = 1000;

    std::map<NpcId, std::int64_t> by_npc;
    /// The kills of ids that came once `by_npc` was full.
    std::int64_t others = 0;

    void add(const std::map<NpcId, std::int64_t>& kills) {
        for (const auto& [npc, count] : kills) {
            (by_npc.size() < most_ids || by_npc.contains(npc) ? by_npc[npc] : others) += count;
        }
    }
};

}  // namespace heel::host
