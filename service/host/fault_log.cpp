#include "service/host/fault_log.hpp"

#include <fmt/core.h>

#include "service/host/log.hpp"

namespace heel::host {

void FaultLog::write(const world::TickInput& input, const world::TickReply& reply) {
    for (const world::Fault& fault : reply.counts.faults) {
        // A timer or an object has no account, and is told from others by its id.
        if (is_new(fmt::format("{}\n{}\n{}", fault.account.text.empty() ? fault.id : fault.account.text,
                               fault.what, fault.cause))) {
            log::error("fault", {{"account", fault.account.name()},
                                 {"what", fault.what},
                                 {"id", fault.id},
                                 {"cause", fault.cause}});
        }
    }
    for (const std::string& advice : input.advice) {
        if (is_new(advice)) {
            log::warning("unknown_field", {{"cause", advice}});
        }
    }
}

bool FaultLog::is_new(const std::string& key) {
    constexpr std::size_t most_remembered = 200'000;
    if (seen_.size() >= most_remembered) {
        seen_.clear();
    }
    return seen_.insert(std::hash<std::string>()(key)).second;
}

}  // namespace heel::host
