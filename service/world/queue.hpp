#pragma once

#include "service/world/rule_set.hpp"
#include "service/world/store.hpp"

namespace heel::world {

/// A row of the queue, parsed.
struct QueuedRequest {
    std::int64_t row = 0;
    bool repeated = false;
    /// It was set aside for its account's login.
    bool was_waiting = false;
    Request request;

    static QueuedRequest parse(const QueueRow& row, const RuleSet& rules);

    /// Whether it is kept, and not refused, for as long as its account cannot take it.
    bool is_patient() const;
};

}  // namespace heel::world
