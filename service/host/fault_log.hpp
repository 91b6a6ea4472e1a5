#pragma once

#include <unordered_set>

#include "service/world/messages.hpp"

namespace heel::host {

/// Logs each mismatch with a save, and each fault and piece of advice once. A round that fails in every tick
/// would otherwise fill the log.
class FaultLog {
public:
    void write(const world::TickInput& input, const world::TickReply& reply);

private:
    bool is_new(const std::string& key);

    std::unordered_set<std::size_t> seen_;
};

}  // namespace heel::host
