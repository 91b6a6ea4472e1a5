#pragma once

#include "service/world/queue.hpp"
#include "service/world/state.hpp"

/// The requests phase: who gets a turn, and in what order.
namespace heel::world {

void wake_timers(Draft& draft);
/// `applied_ids` are those of the requests' ids that earlier ticks of this run have seen.
void apply_body_requests(Draft& draft, std::span<const Request> requests, std::set<std::string> applied_ids);
void apply_queued_requests(Draft& draft, std::span<const QueuedRequest> queue);

}  // namespace heel::world
