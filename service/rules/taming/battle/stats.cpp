#include "service/rules/taming/battle/stats.hpp"

#include <algorithm>
#include <numeric>

namespace heel::battle {

Stats stats_at(int level, const Stats& base, const Stats& ivs, const Stats& evs, Nature nature) {
    Stats stats{};
    for (std::size_t stat = 0; stat < stats.size(); ++stat) {
        const int core = (2 * base.at(stat) + ivs.at(stat) + evs.at(stat) / 4) * level / 100;
        const int percent = 100 + (stat == nature.raised() ? 10 : 0) - (stat == nature.lowered() ? 10 : 0);
        stats.at(stat) = stat == hp ? core + level + 10 : (core + 5) * percent / 100;
    }
    return stats;
}

Stats add_evs(Stats evs, const Stats& earned) {
    for (std::size_t stat = 0; stat < evs.size(); ++stat) {
        const int room_in_all = max_evs_in_all - std::accumulate(evs.begin(), evs.end(), 0);
        evs.at(stat) += std::max(0, std::min({earned.at(stat), max_ev - evs.at(stat), room_in_all}));
    }
    return evs;
}

}  // namespace heel::battle
