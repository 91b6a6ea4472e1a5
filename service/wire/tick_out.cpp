#include <fmt/compile.h>

#include "service/wire/tick.hpp"

namespace heel::wire {
namespace {

using world::FollowerUpdate;
using world::Traits;

void append_number(std::string& out, double number) {
    if (const auto whole = static_cast<std::int64_t>(number); static_cast<double>(whole) == number) {
        const fmt::format_int digits(whole);
        out.append(digits.data(), digits.size());
    } else {
        out += fmt::format(FMT_COMPILE("{}"), number);
    }
}

void append_place(std::string& out, const world::Place& place, const Traits& traits) {
    if (traits.ground != Traits::Ground::rooms) {
        append_number(out += ",\"x\":", place.tile.x);
        append_number(out += ",\"y\":", place.tile.y);
        append_number(out += ",\"plane\":", place.plane);
    }
    if (place.instance != world::Instance()) {
        out.append(",\"").append(traits.area).append("\":").append(json_text(to_json(place.instance)));
    }
}

void append_follower(std::string& out, const FollowerUpdate& update, const Traits& traits) {
    append_number(out += "{\"id\":", static_cast<double>(raw(update.id)));
    append_json_string(out += update.account.is_character() ? ",\"owner\":" : ",\"account\":",
                       update.account.name());
    out.append(1, ',').append(update.look->text);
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

/// The followers are most of a reply, so they are written straight to text, with no tree in between.
std::string followers_json(std::span<const FollowerUpdate> followers, const Traits& traits) {
    constexpr std::size_t usual_bytes = 128;
    std::string out = "[";
    out.reserve(usual_bytes * (followers.size() + 1));
    for (const FollowerUpdate& update : followers) {
        append_follower(&update == followers.data() ? out : out += ',', update, traits);
    }
    out += ']';
    return out;
}

std::string reply_json(const world::TickReply& reply) {
    constexpr std::size_t punctuation = 64;
    std::string out = fmt::format(R"({{"tick":{},"events":[)", reply.tick);
    for (const std::string& event : reply.events) {
        out.append(&event == reply.events.data() ? "" : ",").append(event);
    }
    out.reserve(out.size() + reply.followers.size() + reply.snapshots.size() + punctuation);
    out.append(R"(],"followers":)").append(reply.followers);
    if (!reply.snapshots.empty()) {
        out.append(R"(,"snapshots":)").append(reply.snapshots);
    }
    out += reply.resync ? R"(,"resync":true})" : "}";
    return out;
}

}  // namespace heel::wire
