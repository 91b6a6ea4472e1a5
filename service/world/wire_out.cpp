#include <fmt/compile.h>

#include "service/world/wire.hpp"

namespace heel::world {
namespace {

void append_number(std::string& out, double number) {
    if (const auto whole = static_cast<std::int64_t>(number); static_cast<double>(whole) == number) {
        const fmt::format_int digits(whole);
        out.append(digits.data(), digits.size());
    } else {
        out += fmt::format(FMT_COMPILE("{}"), number);
    }
}

void append_place(std::string& out, const Place& place, const Traits& traits) {
    if (traits.ground != Traits::Ground::rooms) {
        append_number(out += ",\"x\":", place.tile.x);
        append_number(out += ",\"y\":", place.tile.y);
        append_number(out += ",\"plane\":", place.plane);
    }
    if (place.instance != Instance()) {
        out.append(",\"").append(traits.area).append("\":").append(json_text(instance_json(place.instance)));
    }
}

void append_follower(std::string& out, const FollowerUpdate& update, const Traits& traits) {
    append_number(out += "{\"id\":", static_cast<double>(raw(update.id)));
    append_json_string(out += update.account.is_character() ? ",\"owner\":" : ",\"account\":",
                       update.account.name());
    out.append(1, ',').append(update.look->fields);
    if (update.place) {
        append_place(out, *update.place, traits);
    }
    if (update.via) {
        append_number(out += ",\"via\":[", update.via->x);
        append_number(out += ',', update.via->y);
        out += ']';
    }
    if (!update.animation.empty()) {
        append_json_string(out += ",\"animation\":", update.animation);
    }
    out.append(R"(,"move":")").append(boost::describe::enum_to_string(update.move, "")).append("\"}");
}

}  // namespace

json::value instance_json(const Instance& instance) {
    if (const auto* name = std::get_if<std::string>(&instance)) {
        return to_json(*name);
    }
    const auto* number = std::get_if<std::int64_t>(&instance);
    return number != nullptr ? json::value(*number) : json::value();
}

// The followers are most of a reply, so it is written straight to text, with no tree in between.
std::string followers_json(std::span<const FollowerUpdate> followers, const Traits& traits) {
    constexpr std::size_t usual_bytes = 128;
    std::string out;
    out.reserve(usual_bytes * followers.size());
    out += '[';
    for (const FollowerUpdate& update : followers) {
        append_follower(&update == followers.data() ? out : out += ',', update, traits);
    }
    out += ']';
    return out;
}

std::string reply_json(const TickReply& reply) {
    std::string out = fmt::format(R"({{"tick":{},"events":[)", reply.tick);
    for (const std::string& event : reply.events) {
        out.append(&event == reply.events.data() ? "" : ",").append(event);
    }
    out.reserve(out.size() + reply.followers_json.size() + 32);
    out.append(R"(],"followers":)").append(reply.followers_json);
    out += reply.resync ? R"(,"resync":true})" : "}";
    return out;
}

std::vector<FollowerUpdate> parse_despawns(std::string_view array) {
    const json::value entries = parse_json(array.empty() ? "[]" : array);
    std::vector<FollowerUpdate> despawns;
    for (const json::value& value : entries.as_array()) {
        Fields fields(value);
        Appearance appearance{fields.text("pet")};
        for (const auto& [name, detail] : value.get_object()) {
            if (name != "id" && name != "account" && name != "owner" && name != "move") {
                appearance.details[name] = detail;
            }
        }
        const std::optional<std::string> account = fields.optional_text("account");
        despawns.push_back(
            {.id = static_cast<FollowerId>(fields.integer("id", 0, limits::number)),
             .account = account ? AccountId{*account} : AccountId::of_character(fields.text("owner")),
             .look = Look::of(std::move(appearance)),
             .move = Move::despawn});
    }
    return despawns;
}

}  // namespace heel::world
