#pragma once

#include <unordered_set>

#include "rates/table/rate_table.hpp"
#include "service/world/rule_set.hpp"

namespace heel::host {

/// Logs each mismatch with a save, and each fault and piece of advice once. A round that fails in every tick
/// would otherwise fill the log.
class FaultLog {
public:
    void write(const world::TickInput& input, const world::TickReply& reply, const world::RuleSet& rules);

private:
    void note_later_pets(NpcId killed, const rates::RateTable& table);
    bool is_new(const std::string& key);

    std::unordered_set<std::size_t> seen_;
};

}  // namespace heel::host
