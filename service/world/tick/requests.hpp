#pragma once

#include "service/world/tick/draft.hpp"

/// The order in which requests are applied, and what becomes of those that fail.
namespace heel::world {

/// A row of the queue, parsed.
struct QueuedRequest {
    std::int64_t row = 0;
    bool repeated = false;
    /// The request was set aside for its account's login.
    bool was_waiting = false;
    /// The id of the order that it makes.
    std::string order;
    std::string queued_by;
    Request request;

    /// Whether it is kept, and not refused, for as long as its account cannot take it.
    bool is_patient() const {
        const auto* of_rules = std::get_if<RuleRequest>(&request.action);
        return ((of_rules != nullptr && of_rules->waits_for_login) || staff_action() != nullptr) && !repeated;
    }

    /// Null if it is none.
    const StaffAction* staff_action() const { return std::get_if<StaffAction>(&request.action); }
};

void refuse_bad_players(Draft& draft, std::span<const BadPlayer> players);
/// `used_ids` are those of the requests' ids that earlier ticks of this run have seen.
void apply_body_requests(Draft& draft, std::span<const Request> requests, RequestIds used_ids);
std::vector<QueueOutcome> apply_queued_requests(Draft& draft, std::span<const QueuedRequest> queue);

}  // namespace heel::world
