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
    fields.refuse_misspellings();
    return report;
}

/// Fills `request` as far as it gets, so that a refusal can still say whose it was.
void parse_request(const json::value& value, const RuleSet& rules, Request& request) {
    Fields fields(value);
    const json::value* account = fields.find("account");
    try {
        request.account.text = account != nullptr ? Fields::as_text(*account, "account") : "";
    } catch (const Error&) {
        request.id = fields.text_or_number("id");
        throw;
    }
    request.id = fields.text_or_number("id");
    const std::string type = fields.text("type");
    bool from_account = true;
    if (type == "login" || type == "logout") {
        const auto applied = fields.optional_integer("applied", 0, limits::number);
        request.action = type == "login" ? decltype(request.action)(Login{applied}) : Logout{};
    } else {
        from_account = request.action.emplace<RuleRequest>(rules.parse(type, fields)).from_account;
    }
    if (from_account && account == nullptr) {
        fail("\"account\" is missing");
    }
    fields.refuse_misspellings();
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
        if (const auto* number = std::get_if<std::int64_t>(&place->instance)) {
            fmt::format_to(end, FMT_COMPILE(",\"instance\":{}"), *number);
        } else if (const auto* name = std::get_if<std::string>(&place->instance)) {
            append_json_string(out += ",\"instance\":", *name);
        }
    }
    if (update.via) {
        fmt::format_to(end, FMT_COMPILE(",\"via\":[{},{}]"), update.via->x, update.via->y);
    }
    out.append(R"(,"move":")").append(boost::describe::enum_to_string(update.move, "")).append("\"}");
}

}  // namespace

TickInput parse_tick(std::string_view body, const RuleSet& rules) {
    const json::value document = parse_json(without_bom(body));
    Fields fields(document);
    TickInput input{.run = fields.optional_text_or_number("run"),
                    .tick = fields.integer("tick", 0, limits::number)};
    const auto players = fields.list("players", limits::players);
    const auto requests = fields.list("requests", limits::requests);
    fields.refuse_misspellings();

    input.players.reserve(players.size());
    for (const json::value& player : players) {
        try {
            input.players.push_back(parse_player(player));
        } catch (const Error& error) {
            fail("players[{}]: {}", input.players.size(), error.what());
        }
    }
    for (const json::value& value : requests) {
        Request& request = input.requests.emplace_back();
        try {
            parse_request(value, rules, request);
        } catch (const Error& error) {
            request.action =
                BadRequest{fmt::format("requests[{}]: {}", input.requests.size() - 1, error.what())};
        }
    }
    input.digest = hex(sha256(json_text(document)));
    return input;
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

std::vector<FollowerUpdate> parse_despawns(const json::value& array) {
    std::vector<FollowerUpdate> despawns;
    for (const json::value& value : array.as_array()) {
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
