#include "service/world/wire.hpp"

#include <fmt/compile.h>

#include "support/error.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

std::int32_t coordinate(const json::value& value, std::string_view name) {
    return static_cast<std::int32_t>(
        Fields::as_integer(value, name, -limits::coordinate, limits::coordinate));
}

std::optional<std::int32_t> optional_coordinate(Fields& fields, std::string_view name) {
    const json::value* value = fields.find(name);
    return value != nullptr ? std::optional(coordinate(*value, name)) : std::nullopt;
}

/// Games write "no instance" as null, 0 or "".
Instance parse_instance(const json::value& value) {
    if (value.is_null() || value == 0 || value == "") {
        return {};
    }
    if (value.is_number()) {
        return Fields::as_integer(value, "instance", -limits::number, limits::number);
    }
    return Fields::as_text(value, "instance");
}

HostStep parse_host_step(const json::value& value) {
    Fields fields(value);
    const auto x = optional_coordinate(fields, "x");
    const auto y = optional_coordinate(fields, "y");
    if (!x || !y) {
        fail(R"(it needs "x" and "y")");
    }
    return {{*x, *y}, optional_coordinate(fields, "plane")};
}

PlayerReport parse_player(const json::value& value) {
    Fields fields(value);
    PlayerReport report{.account = {fields.text("account")},
                        .x = optional_coordinate(fields, "x"),
                        .y = optional_coordinate(fields, "y"),
                        .plane = optional_coordinate(fields, "plane"),
                        .free_slots = fields.optional_integer("free_slots", 0, limits::number),
                        .coins = fields.optional_integer("coins", 0, limits::number),
                        .applied = fields.optional_integer("applied", 0, limits::number)};
    if (fields.find("instance") != nullptr || value.get_object().contains("instance")) {
        report.instance = parse_instance(value.at("instance"));
    }
    if (const json::value* via = fields.find("via")) {
        if (!via->is_array() || via->get_array().size() != 2) {
            fail("\"via\" must be [x, y]");
        }
        report.via = Tile{coordinate(via->at(0), "via"), coordinate(via->at(1), "via")};
    }
    if (const json::value* follower = fields.find("follower")) {
        report.follower = within("follower", [&] { return parse_host_step(*follower); });
    }
    fields.refuse_misspellings();
    return report;
}

void write_follower(std::string& out, const FollowerUpdate& update) {
    const auto end = std::back_inserter(out);
    fmt::format_to(end, FMT_COMPILE("{{\"id\":{},\"account\":"), raw(update.id));
    append_json_string(out, update.account.text);
    out += ",\"pet\":";
    append_json_string(out, update.appearance.pet);
    if (update.appearance.item) {
        fmt::format_to(end, FMT_COMPILE(",\"item\":{}"), raw(*update.appearance.item));
    }
    if (update.appearance.npc) {
        fmt::format_to(end, FMT_COMPILE(",\"npc\":{}"), raw(*update.appearance.npc));
    }
    if (const std::optional<Place>& place = update.place) {
        fmt::format_to(end, FMT_COMPILE(",\"x\":{},\"y\":{},\"plane\":{}"), place->tile.x, place->tile.y,
                       place->plane);
        if (place->instance != Instance()) {
            out.append(",\"instance\":").append(json_text(instance_json(place->instance)));
        }
    }
    if (update.via) {
        fmt::format_to(end, FMT_COMPILE(",\"via\":[{},{}]"), update.via->x, update.via->y);
    }
    out.append(R"(,"move":")").append(boost::describe::enum_to_string(update.move, "")).append("\"}");
}

}  // namespace

std::vector<PlayerReport> parse_players(Fields& body) {
    const auto players = body.list("players", limits::players);
    std::vector<PlayerReport> reports;
    reports.reserve(players.size());
    for (const json::value& player : players) {
        try {
            reports.push_back(parse_player(player));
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
    bool from_account = true;
    if (request.type == "login" || request.type == "logout") {
        const auto applied = fields.optional_integer("applied", 0, limits::number);
        request.action = request.type == "login" ? decltype(request.action)(Login{applied}) : Logout{};
    } else {
        from_account = request.action.emplace<RuleRequest>(rules.parse(request.type, fields)).from_account;
    }
    if (from_account && account == nullptr) {
        fail("\"account\" is missing");
    }
    fields.refuse_misspellings();
}

TickInput parse_tick(const json::value& body, const RuleSet& rules) {
    Fields fields(body);
    TickInput input{.run = fields.optional_text_or_number("run"),
                    .tick = fields.integer("tick", 0, limits::number),
                    .players = parse_players(fields)};
    const auto requests = fields.list("requests", limits::requests);
    fields.refuse_misspellings();

    for (const json::value& value : requests) {
        Request& request = input.requests.emplace_back();
        try {
            parse_request(value, rules, request);
        } catch (const Error& error) {
            request.action =
                BadRequest{fmt::format("requests[{}]: {}", input.requests.size() - 1, error.what())};
        }
    }
    input.digest = hex(sha256(json_text(body)));
    return input;
}

json::value instance_json(const Instance& instance) {
    if (const auto* name = std::get_if<std::string>(&instance)) {
        return to_json(*name);
    }
    const auto* number = std::get_if<std::int64_t>(&instance);
    return number != nullptr ? json::value(*number) : json::value();
}

// The followers are most of a reply, so it is written straight to text, with no tree in between.
std::string followers_json(std::span<const FollowerUpdate> followers) {
    std::string out = "[";
    for (const FollowerUpdate& update : followers) {
        if (out.size() > 1) {
            out += ',';
        }
        write_follower(out, update);
    }
    return out += ']';
}

std::string reply_json(const TickReply& reply) {
    return fmt::format(R"({{"tick":{},"events":[{}],"followers":{}{}}})", reply.tick, join(reply.events, ","),
                       followers_json(reply.followers), reply.resync ? R"(,"resync":true)" : "");
}

std::vector<FollowerUpdate> parse_despawns(std::string_view array) {
    const json::value entries = parse_json(array.empty() ? "[]" : array);
    std::vector<FollowerUpdate> despawns;
    for (const json::value& value : entries.as_array()) {
        Fields fields(value);
        FollowerUpdate update{.id = static_cast<FollowerId>(fields.integer("id", 0, limits::number)),
                              .account = {fields.text("account")},
                              .appearance = {std::string(value.at("pet").as_string())},
                              .move = Move::despawn};
        if (const auto item = fields.optional_integer("item", 0, max_id)) {
            update.appearance.item = static_cast<ItemId>(*item);
        }
        if (const auto npc = fields.optional_integer("npc", 0, max_id)) {
            update.appearance.npc = static_cast<NpcId>(*npc);
        }
        despawns.push_back(std::move(update));
    }
    return despawns;
}

}  // namespace heel::world
