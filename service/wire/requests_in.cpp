#include "service/wire/tick.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::wire {
namespace {

namespace limits = world::limits;

world::RuleRequest prepare(const world::RuleSet& rules, std::string_view type, const std::any& request) {
    try {
        return rules.requests.at(type)(request);
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        // A bug is thrown again within the tick, which contains it and reports it.
        return {[bug = std::current_exception()](world::RequestContext&) -> world::MaybeRefusal {
                    std::rethrow_exception(bug);
                },
                false};
    }
}

/// A bad save must not lock its player out. So a snapshot that is not text is passed on as a damaged one, and
/// a display name that is unfit is ignored.
world::Login with_other_fields(world::Login login, Fields& fields, const world::Traits& traits) {
    const json::value* guest = traits.has_guests ? fields.find("guest") : nullptr;
    login.guest = guest != nullptr && read_boolean(*guest, "guest");
    if (const json::value* snapshot = fields.find("snapshot")) {
        login.snapshot = snapshot->is_string() ? std::string(snapshot->get_string()) : json_text(*snapshot);
    } else if (fields.has("snapshot")) {
        login.snapshot.emplace();
    }
    if (const json::value* name = fields.find("display_name");
        name != nullptr && name->is_string() && name->get_string().size() <= limits::text_bytes) {
        login.display_name = printable(tidy(name->get_string()));
    }
    return login;
}

decltype(world::Request::action) parse_action(const std::string& type, Fields& fields,
                                              const world::RuleSet& rules) {
    const auto& known = protocol_of(rules).requests;
    const auto found = known.find(type);
    if (found == known.end()) {
        std::vector<std::string> types(known.size());
        std::ranges::transform(known, types.begin(),
                               [](const auto& entry) { return std::string(entry.first); });
        fail("unknown type {}{}", quote(type), did_you_mean(type, types));
    }
    std::any request = found->second.read(fields);
    if (auto* login = std::any_cast<world::Login>(&request)) {
        return with_other_fields(std::move(*login), fields, rules.traits);
    }
    if (type == world::Logout::type) {
        return std::any_cast<world::Logout>(request);
    }
    if (type == world::Bounce::type) {
        return std::any_cast<world::Bounce>(request);
    }
    return prepare(rules, type, request);
}

/// A pending request's key stands for its id. A malformed one is refused alone, and the login goes on.
world::Request parse_pending(const json::value& value, std::size_t position, const world::AccountId& account,
                             const world::RuleSet& rules) {
    world::Request request{.account = account};
    try {
        Fields fields(value);
        request.id = request.key = read_text_or_number(fields.require("key"), "key");
        request.type = read_text(fields.require("type"), "type");
        if (!world::Request::takes_key(request.type)) {
            fail("only a death, a bounce, a roll, a grant or a destroy can be pending");
        }
        request.action = parse_action(request.type, fields, rules);
    } catch (const Error& error) {
        request.action = world::BadRequest{fmt::format("pending[{}]: {}", position, error.what())};
    }
    return request;
}

void parse_keys(Fields& fields, const world::RuleSet& rules, world::Request& request) {
    if (const json::value* key = world::Request::takes_key(request.type) ? fields.find("key") : nullptr) {
        request.key = read_text_or_number(*key, "key");
    }
    if (const json::value* pending = request.type == world::Login::type ? fields.find("pending") : nullptr) {
        for (const json::value& entry : read_list(*pending, "pending", limits::list_entries)) {
            request.pending.push_back(parse_pending(entry, request.pending.size(), request.account, rules));
        }
    }
}

bool holds_nul(const json::value& value) {
    if (const json::object* object = value.if_object()) {
        return std::ranges::any_of(
            *object, [](const auto& field) { return holds_nul(field.key()) || holds_nul(field.value()); });
    }
    return value.is_array() ? std::ranges::any_of(value.get_array(), holds_nul)
                            : value.is_string() && value.get_string().find('\0') != json::string::npos;
}

std::string request_for_the_queue(const json::value& value, const world::RuleSet& rules) {
    world::Request request{.id = "its row's"};
    parse_request(value, rules, request);
    std::string text = json_text(value);
    const std::size_t most =
        limits::queued_bytes + (request.type == world::Login::type ? limits::snapshot_bytes : 0);
    if (text.size() > most || holds_nul(value)) {
        fail("a queued {} has at most {} bytes, and no NUL",
             request.type == world::Login::type ? "login" : "request",
             grouped(static_cast<std::int64_t>(most)));
    }
    return text;
}

}  // namespace

std::optional<std::string> parse_request(const json::value& value, const world::RuleSet& rules,
                                         world::Request& request) {
    Fields fields(value);
    const auto read_id = [&] {
        if (const json::value* id = request.id.empty() ? &fields.require("id") : fields.find("id")) {
            request.id = read_text_or_number(*id, "id");
        }
    };
    const json::value* account = fields.find("account");
    try {
        request.account.text = account != nullptr ? read_text(*account, "account") : "";
    } catch (const Error&) {
        read_id();
        throw;
    }
    read_id();
    request.type = read_text(fields.require("type"), "type");
    request.action = parse_action(request.type, fields, rules);
    parse_keys(fields, rules, request);
    if (account == nullptr &&
        (protocol_of(rules).requests.at(request.type).from_account || !request.key.empty())) {
        fail("\"account\" is missing");
    }
    return fields.misspelling();
}

std::vector<std::string> parse_requests_body(std::string_view text, const world::RuleSet& rules) {
    const json::value body = parse_body(text);
    return failing_as<BadInput>([&]() -> std::vector<std::string> {
        const json::array* list = body.if_array();
        if (list == nullptr) {
            return {request_for_the_queue(body, rules)};
        }
        if (list->size() > limits::queued_requests) {
            fail("there are {} requests, over the limit of {}", list->size(), limits::queued_requests);
        }
        std::vector<std::string> requests(list->size());
        for (std::size_t i = 0; i < requests.size(); ++i) {
            requests[i] =
                within(fmt::format("[{}]", i), [&] { return request_for_the_queue((*list)[i], rules); });
        }
        return requests;
    });
}

}  // namespace heel::wire
