#include "service/http/call.hpp"
#include "service/world/documents.hpp"
#include "service/world/wire.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::http {
namespace {

namespace limits = world::limits;

constexpr std::int64_t usual_page = 500;
constexpr std::int64_t largest_page = 5'000;
constexpr std::int64_t deepest_queue = 1'000'000;

bool holds_nul(const json::value& value) {
    if (const json::object* object = value.if_object()) {
        return std::ranges::any_of(
            *object, [](const auto& field) { return holds_nul(field.key()) || holds_nul(field.value()); });
    }
    return value.is_array() ? std::ranges::any_of(value.get_array(), holds_nul)
                            : value.is_string() && value.get_string().find('\0') != json::string::npos;
}

std::string checked_request(const json::value& value, const world::RuleSet& rules) {
    world::Request request{.id = "its row's"};
    world::parse_request(value, rules, request);
    std::string text = json_text(value);
    if (text.size() > limits::queued_bytes || holds_nul(value)) {
        fail("a queued request has at most {} bytes, and no NUL", grouped(limits::queued_bytes));
    }
    return text;
}

std::vector<std::string> checked_requests(const json::value& body, const world::RuleSet& rules) {
    const json::array* list = body.if_array();
    if (list == nullptr) {
        return {checked_request(body, rules)};
    }
    if (list->size() > limits::queued_requests) {
        fail("there are {} requests, over the limit of {}", list->size(), limits::queued_requests);
    }
    std::vector<std::string> requests(list->size());
    for (std::size_t i = 0; i < requests.size(); ++i) {
        requests[i] = within(fmt::format("[{}]", i), [&] { return checked_request((*list)[i], rules); });
    }
    return requests;
}

service::AccountRecord named_account(const Call& call) {
    const std::string& name = call.target.segments.at(2);
    std::optional<service::AccountRecord> account = call.host.records().account({name});
    if (!account) {
        throw Failure(404, "not_found", fmt::format("no account called {} has logged in", quote(name)));
    }
    return std::move(*account);
}

std::int64_t after(const Call& call) {
    return call.integer("after", 0, limits::number).value_or(0);
}

std::int64_t page_size(const Call& call) {
    return call.integer("limit", 1, largest_page).value_or(usual_page);
}

/// The events are as the game was told them, to the byte. What else is known stands beside them.
Response page_response(const Call& call, const service::EventPage& page) {
    std::string events;
    json::array details;
    for (const auto& [event, detail] : page.events) {
        events.append(events.empty() ? "" : ",").append(event);
        details.push_back(to_json(detail));
    }
    const bool detailed = call.text("details").value_or("false") != "false";
    return {200, fmt::format(R"({{"events":[{}],"next":{},"missed":{}{}}})", events, page.next, page.missed,
                             detailed ? fmt::format(R"(,"details":{})", json_text(details)) : "")};
}

}  // namespace

Answer post_requests(const Call& call) {
    const std::vector<std::string> requests =
        failing_as<BadInput>([&] { return checked_requests(parse_json(call.body), *call.host.rules()); });
    if (call.host.status().figures().queue.due >= deepest_queue) {
        throw Failure(503, "busy", "the queue is full; send these again once the world has ticked");
    }
    return ok({{"queued", requests.size()}, {"rows", to_json(call.host.records().enqueue(requests))}}, 202);
}

Answer get_account(const Call& call) {
    const service::AccountRecord account = named_account(call);
    json::object description = world::describe_account(*call.host.rules(), account.state);
    description["online_in"] = to_json(account.world);
    description["seq"] = account.seq;
    return ok(description);
}

Answer get_account_part(const Call& call) {
    const std::string& part = call.target.segments.back();
    const json::object description = world::describe_account(*call.host.rules(), named_account(call).state);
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
