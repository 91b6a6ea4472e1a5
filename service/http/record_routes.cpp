#include "service/http/call.hpp"
#include "service/wire/reports.hpp"
#include "service/wire/tick.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

namespace limits = world::limits;

constexpr std::int64_t usual_page = 500;
constexpr std::int64_t largest_page = 5'000;

db::AccountRecord named_account(const Call& call) {
    return find_account(call, call.target.segments.at(2));
}

json::object description_of(const Call& call, const db::AccountRecord& account) {
    return wire::describe_stored_account(*call.host.rules(), {call.target.segments.at(2)}, account.state);
}

std::int64_t after(const Call& call) {
    return call.integer("after", 0, limits::number).value_or(0);
}

std::int64_t page_size(const Call& call) {
    return call.integer("limit", 1, largest_page).value_or(usual_page);
}

/// The events are as the game was told them, to the byte. What else is known stands beside them.
Response page_response(const Call& call, const db::EventPage& page) {
    std::string events;
    json::array details;
    for (const auto& [event, detail] : page.events) {
        events.append(events.empty() ? "" : ",").append(event);
        details.push_back(to_json(detail));
    }
    const bool detailed = call.flag("details");
    return {200, fmt::format(R"({{"events":[{}],"next":{},"missed":{}{}}})", events, page.next, page.missed,
                             detailed ? fmt::format(R"(,"details":{})", json_text(details)) : "")};
}

}  // namespace

Answer post_requests(const Call& call) {
    const std::vector<std::string> requests = wire::parse_requests_body(call.body, *call.host.rules());
    if (const db::QueueDepth depth = call.host.status().metrics().queue;
        depth.due + depth.waiting + std::ssize(requests) > limits::queue_rows) {
        throw Failure(503, "busy", "the queue is full; send these again once it has room");
    }
    const std::string queued_by = call.caller.name.empty() ? "" : "token " + call.caller.name;
    return ok(
        {{"queued", requests.size()}, {"rows", to_json(call.host.records().enqueue(requests, queued_by))}},
        202);
}

Answer get_account(const Call& call) {
    const db::AccountRecord account = named_account(call);
    json::object description = description_of(call, account);
    description["online_in"] = to_json(account.world);
    description["seq"] = account.seq;
    description["display_name"] = to_json(account.display_name);
    return ok(description);
}

Answer get_account_part(const Call& call) {
    const std::string& part = call.target.segments.back();
    const json::object description = description_of(call, named_account(call));
    if (!description.contains(part)) {
        throw Failure(404, "not_found", fmt::format("under these rules, an account has no {}", quote(part)));
    }
    return ok(json::object{{part, description.at(part)}});
}

Answer get_account_events(const Call& call) {
    const std::int64_t from = after(call);
    const std::int64_t most = page_size(call);
    named_account(call);
    return page_response(call, call.host.records().account_events({call.target.segments.at(2)}, from, most));
}

Answer get_events(const Call& call) {
    const std::optional<std::string> latest = call.text("latest");
    if (!latest) {
        return page_response(call, call.host.records().world_events(after(call), page_size(call)));
    }
    if (call.text("after")) {
        throw BadInput("give after or latest, not both");
    }
    std::vector<std::string> types = split(*latest, ',');
    std::erase(types, "");
    return page_response(call, call.host.records().latest_events(types, page_size(call)));
}

}  // namespace heel::http
