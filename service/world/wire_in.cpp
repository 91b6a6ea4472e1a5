#include "service/world/wire.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"

namespace heel::world {
namespace {

double coordinate(const json::value& value, std::string_view name, const Traits& traits) {
    return traits.ground == Traits::Ground::tiles
               ? static_cast<double>(Fields::as_integer(value, name, -limits::coordinate, limits::coordinate))
               : Fields::as_number(value, name, -limits::coordinate, limits::coordinate);
}

std::optional<double> optional_coordinate(Fields& fields, std::string_view name, const Traits& traits) {
    const json::value* value = fields.find(name);
    return value != nullptr ? std::optional(coordinate(*value, name, traits)) : std::nullopt;
}

std::optional<int> optional_plane(Fields& fields) {
    const auto plane = fields.optional_integer("plane", -limits::coordinate, limits::coordinate);
    return plane ? std::optional(static_cast<int>(*plane)) : std::nullopt;
}

HostStep parse_host_step(const json::value& value, const Traits& traits) {
    Fields fields(value);
    const auto x = optional_coordinate(fields, "x", traits);
    const auto y = optional_coordinate(fields, "y", traits);
    if (!x || !y) {
        fail(R"(it needs "x" and "y")");
    }
    return {{*x, *y}, optional_plane(fields)};
}

std::vector<Label> parse_facts(Fields& fields, const Traits& traits) {
    std::vector<Label> facts;
    for (const Fact& fact : traits.facts) {
        const json::value* value = fields.find(fact.name);
        if (value == nullptr) {
            continue;
        }
        facts.resize(traits.facts.size());
        Label& label = facts[&fact - traits.facts.data()];
        if (fact.kind == Fact::Kind::text) {
            label = Fields::as_text(*value, fact.name);
        } else if (fact.kind == Fact::Kind::flag) {
            label = std::int64_t{Fields::as_boolean(*value, fact.name) ? 1 : 0};
        } else {
            label = Fields::as_integer(*value, fact.name, 0, max_id);
        }
    }
    return facts;
}

PlayerReport parse_player(const json::value& value, const Traits& traits) {
    Fields fields(value);
    const bool is_character = traits.has_characters && !value.get_object().contains("account") &&
                              value.get_object().contains("owner");
    PlayerReport report{.account = is_character ? AccountId::of_character(fields.text("owner"))
                                                : AccountId{fields.text("account")},
                        .x = optional_coordinate(fields, "x", traits),
                        .y = optional_coordinate(fields, "y", traits)};
    // Most entries say no more.
    if (fields.all_read()) {
        return report;
    }
    report.plane = optional_plane(fields);
    report.free_slots = fields.optional_integer("free_slots", 0, limits::number);
    report.coins = fields.optional_integer("coins", 0, limits::number);
    report.applied = fields.optional_integer("applied", 0, limits::number);
    if (fields.find(traits.area) != nullptr || value.get_object().contains(traits.area)) {
        report.instance = parse_instance(value.at(traits.area), traits);
    }
    if (const json::value* via = fields.find("via")) {
        if (!via->is_array() || via->get_array().size() != 2) {
            fail("\"via\" must be [x, y]");
        }
        report.via = Tile{coordinate(via->at(0), "via", traits), coordinate(via->at(1), "via", traits)};
    }
    if (const json::value* follower = fields.find("follower")) {
        report.follower = within("follower", [&] { return parse_host_step(*follower, traits); });
    }
    report.facts = parse_facts(fields, traits);
    fields.refuse_misspellings();
    return report;
}

decltype(Request::action) parse_action(const std::string& type, Fields& fields, const RuleSet& rules) {
    if (type == "login") {
        return Login{fields.optional_integer("applied", 0, limits::number), rules.parse_login(fields)};
    }
    if (type == "logout") {
        fields.optional_integer("applied", 0, limits::number);
        return Logout{};
    }
    if (type == "bounce") {
        return Bounce{fields.integer("seq", 1, limits::number)};
    }
    if (std::optional<RuleRequest> request = rules.parse(type, fields)) {
        return std::move(*request);
    }
    std::vector<std::string> types = rules.request_types();
    types.insert(types.end(), {"login", "logout", "bounce"});
    fail("unknown type {}{}", quote(type), did_you_mean(type, types));
}

}  // namespace

Instance parse_instance(const json::value& value, const Traits& traits) {
    const bool is_room = traits.ground == Traits::Ground::rooms;
    if (value.is_null() || value == "" || (value == 0 && traits.area == "instance")) {
        return {};
    }
    if (value.is_number()) {
        return Fields::as_integer(value, traits.area, -limits::number, limits::number);
    }
    std::string name = Fields::as_text(value, traits.area);
    const std::optional<std::int64_t> number = is_room ? parse_integer(name) : std::nullopt;
    return number ? Instance(*number) : Instance(std::move(name));
}

std::vector<PlayerReport> parse_players(Fields& body, const Traits& traits) {
    const auto players = body.list("players", limits::players);
    std::vector<PlayerReport> reports;
    reports.reserve(players.size());
    for (const json::value& player : players) {
        try {
            reports.push_back(parse_player(player, traits));
        } catch (const Error& error) {
            fail("players[{}]: {}", reports.size(), error.what());
        }
    }
    return reports;
}

void parse_request(const json::value& value, const RuleSet& rules, Request& request) {
    Fields fields(value);
    const auto read_id = [&] {
        request.id = request.id.empty() ? fields.text_or_number("id")
                                        : fields.optional_text_or_number("id").value_or(request.id);
    };
    const json::value* account = fields.find("account");
    try {
        request.account.text = account != nullptr ? Fields::as_text(*account, "account") : "";
    } catch (const Error&) {
        read_id();
        throw;
    }
    read_id();
    request.type = fields.text("type");
    request.action = parse_action(request.type, fields, rules);
    if (const auto* of_rules = std::get_if<RuleRequest>(&request.action);
        account == nullptr && (of_rules == nullptr || of_rules->from_account)) {
        fail("\"account\" is missing");
    }
    fields.refuse_misspellings();
}

TickInput parse_tick(json::value body, const RuleSet& rules) {
    TickInput input{.body = std::move(body)};
    Fields fields(input.body);
    input.run = fields.optional_text_or_number("run");
    input.tick = fields.integer("tick", 0, limits::number);
    input.players = parse_players(fields, rules.traits());
    const auto requests = fields.list("requests", limits::requests);
    fields.refuse_misspellings();

    input.requests.reserve(requests.size());
    for (const json::value& value : requests) {
        Request& request = input.requests.emplace_back();
        try {
            parse_request(value, rules, request);
        } catch (const Error& error) {
            request.action =
                BadRequest{fmt::format("requests[{}]: {}", input.requests.size() - 1, error.what())};
        }
    }
    return input;
}

}  // namespace heel::world
