#pragma once

#include "service/world/draft.hpp"
#include "service/world/queue.hpp"

/// The requests phase: who gets a turn, and in what order.
namespace heel::world {

void wake_timers(Draft& draft);
void bring_back_missing_pets(Draft& draft);
void play_round(Draft& draft);
/// `used_ids` are those of the requests' ids that earlier ticks of this run have seen.
void apply_body_requests(Draft& draft, std::span<const Request> requests, RequestIds used_ids);
void apply_queued_requests(Draft& draft, std::span<const QueuedRequest> queue);

}  // namespace heel::world
