#include "service/world/queue.hpp"

#include "service/world/wire.hpp"

namespace heel::world {

QueuedRequest QueuedRequest::parse(const QueueRow& row, const RuleSet& rules) {
    QueuedRequest queued{row.number, row.repeated, false, {.id = fmt::format("queue-{}", row.number)}};
    try {
        parse_request(parse_json(row.request), rules, queued.request);
    } catch (const Error& error) {
        queued.request.action = BadRequest{fmt::format("row {} of the queue: {}", row.number, error.what())};
    }
    return queued;
}

bool QueuedRequest::is_patient() const {
    const auto* of_rules = std::get_if<RuleRequest>(&request.action);
    return of_rules != nullptr && of_rules->waits_for_login && !repeated;
}

}  // namespace heel::world
