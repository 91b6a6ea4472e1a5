#include "rates/rate_table.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {

RateTable::RateTable(std::vector<Rate> rates, Figure level_step, Figure xp_200m_divisor)
    : rates_(std::move(rates)),
      level_step_(std::move(level_step)),
      xp_200m_divisor_(std::move(xp_200m_divisor)) {
    std::ranges::sort(rates_, {}, &Rate::source);
    for (std::size_t i = 0; i < rates_.size(); ++i) {
        const Rate& rate = rates_[i];
        for (const std::string& name :
             std::set{squash(rate.source), squash(rate.short_name()), squash(rate.name)}) {
            by_name_.emplace(name, i);
        }
        for (const NpcId npc : rate.npcs) {
            by_npc_[{npc, !rate.on_task_of.empty()}] = i;
        }
    }
}

const Rate* RateTable::find(std::string_view typed) const {
    const auto exact = std::ranges::lower_bound(rates_, typed, {}, &Rate::source);
    if (exact != rates_.end() && exact->source == typed) {
        return &*exact;
    }
    const std::string name = squash(typed);
    return by_name_.count(name) == 1 ? &rates_[by_name_.find(name)->second] : nullptr;
}

const Rate* RateTable::find(NpcId npc, bool on_task) const {
    const auto found = by_npc_.find({npc, on_task});
    return found != by_npc_.end() ? &rates_[found->second] : on_task ? find(npc, false) : nullptr;
}

std::vector<const Rate*> RateTable::select(std::string_view typed) const {
    const std::string wanted = squash(typed);
    const auto those = [&](const auto& names_of) {
        std::vector<const Rate*> found;
        for (const Rate& rate : rates_) {
            const std::vector<std::string> names = names_of(rate);
            if (!wanted.empty() && std::ranges::find(names, wanted, squash) != names.end()) {
                found.push_back(&rate);
            }
        }
        return found;
    };
    auto found = those([](const Rate& rate) {
        return std::vector{rate.pet, rate.pet_name, std::to_string(raw(rate.item)), rate.group()};
    });
    if (found.empty()) {
        found =
            those([](const Rate& rate) { return std::vector{rate.source, rate.short_name(), rate.name}; });
    }
    return found;
}

std::string RateTable::no_such(std::string_view typed) const {
    std::vector<std::string> names;
    for (const Rate& rate : rates_) {
        names.insert(names.end(), {rate.pet, rate.group(), rate.source, rate.short_name()});
    }
    const std::string hint = did_you_mean(typed, names);
    return fmt::format("no pet, skill or source is called {}{}", quote(typed),
                       hint.empty() ? " in the rates; a later pet needs a table of your own" : hint);
}

}  // namespace heel::rates
