#include "service/http/call.hpp"
#include "service/wire/reports.hpp"

namespace heel::http {
namespace {

/// The version rises when the tick gains something that a client may depend on. Release 1.0.0 gives none, and
/// counts as 1.
constexpr int protocol_version = 3;

void require_clock(const Call& call) {
    if (!call.host.is_clocked()) {
        throw Failure(409, "conflict",
                      "this route is for a world that is served with --clock; use POST /v1/tick");
    }
}

}  // namespace

Answer post_tick(const Call& call) {
    if (call.host.is_clocked()) {
        throw Failure(409, "conflict",
                      "this world ticks by its own clock; use POST /v1/players and POST /v1/requests");
    }
    call.host.tick(call.body, call.arrived, [&](std::string reply) {
        call.respond(
            {.body = std::move(reply), .headers = fmt::format("Heel-Reloads: {}\r\n", call.host.reloads())});
    });
    return std::nullopt;
}

Answer post_players(const Call& call) {
    require_clock(call);
    if (!call.host.report_players(call.body)) {
        throw Failure(503, "busy", "too many entries are waiting for a tick; send these again");
    }
    return ok({{"last_tick", to_json(call.host.world().progress().tick)}}, 202);
}

Answer get_ticks(const Call& call) {
    require_clock(call);
    const std::optional<std::int64_t> after = call.integer("after", 0, world::limits::number / 2);
    const auto listener = [respond = call.respond](std::string page) { respond({200, std::move(page)}); };
    // The game's asking renews its lease and can show a rewind. A reader's must do neither.
    if (call.caller.scope == Scope::game || call.caller.scope == Scope::admin) {
        call.host.ask_for_ticks(after, listener);
    } else {
        call.host.feed().listen(after, listener);
    }
    return std::nullopt;
}

Answer get_world(const Call& call) {
    const auto view = call.host.view();
    const service::WorldFile& file = call.host.file();
    const host::Metrics metrics = call.host.status().metrics();
    json::object description{{"world", file.name()},
                             {"rules", file.rules_name()},
                             {"realm", file.realm()},
                             {"run", metrics.run.empty() ? json::value() : to_json(metrics.run)},
                             {"tick", to_json(metrics.tick)},
                             {"online", metrics.online},
                             {"clock", call.host.is_clocked()},
                             {"protocol", protocol_version}};
    for (const auto& field : wire::describe_rules(*view->rules)) {
        description[field.key()] = field.value();
    }
    return ok(description);
}

Answer get_followers(const Call& call) {
    return Response{200, wire::followers_text(*call.host.view())};
}

Answer get_objects(const Call& call) {
    return Response{200, wire::objects_text(*call.host.view())};
}

Answer get_map(const Call& call) {
    return Response{200, wire::map_text(*call.host.view())};
}

Answer post_reload(const Call& call) {
    // The tokens go first, so that a mistake in the world's data cannot hold up a revocation.
    failing_as<BadInput>([&] { call.access.reload(); });
    return ok(json::object{{"warnings", to_json(call.host.reload())}});
}

}  // namespace heel::http
