#include "service/http/call.hpp"
#include "service/world/wire.hpp"

namespace heel::http {
namespace {

constexpr std::size_t most_on_a_map = 5'000;

void require_clock(const Call& call) {
    if (!call.host.is_clocked()) {
        throw Failure(409, "conflict",
                      "this route is for a world that is served with --clock; use POST /v1/tick");
    }
}

json::value point(const world::Place& place) {
    return {place.tile.x, place.tile.y};
}

}  // namespace

Answer post_tick(const Call& call) {
    if (call.host.is_clocked()) {
        throw Failure(409, "conflict",
                      "this world ticks by its own clock; use POST /v1/players and POST /v1/requests");
    }
    call.host.tick(call.body, call.arrived,
                   [&](std::string reply) { call.respond({200, std::move(reply)}); });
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
    call.host.feed().listen(call.integer("after", 0, world::limits::number),
                            [respond = call.respond](std::string page) { respond({200, std::move(page)}); });
    return std::nullopt;
}

Answer get_world(const Call& call) {
    const service::WorldFile& file = call.host.file();
    const host::Figures figures = call.host.status().figures();
    json::object description{
        {"world", file.name()},           {"rules", file.rules_name()},
        {"realm", file.realm()},          {"run", figures.run.empty() ? json::value() : to_json(figures.run)},
        {"tick", to_json(figures.tick)},  {"online", figures.online},
        {"clock", call.host.is_clocked()}};
    for (const auto& field : call.host.rules()->describe()) {
        description[field.key()] = field.value();
    }
    return ok(description);
}

Answer get_followers(const Call& call) {
    return Response{
        200, fmt::format(R"({{"followers":{}}})", world::followers_json(call.host.world().followers(),
                                                                        call.host.world().rules().traits()))};
}

Answer get_objects(const Call& call) {
    std::map<std::string, json::object> described;
    for (const auto& [id, state] : call.host.world().state().objects) {
        if (std::optional<json::object> object = call.host.world().rules().describe_object(state)) {
            described[id.text] = std::move(*object);
        }
    }
    json::array objects;
    for (auto& [id, object] : described) {
        object["kind"] = id.substr(0, id.find('/'));
        objects.emplace_back(std::move(object));
    }
    return ok(json::object{{"objects", std::move(objects)}});
}

Answer post_reload(const Call& call) {
    return ok(json::object{{"warnings", to_json(call.host.reload())}});
}

Answer get_map(const Call& call) {
    const world::State& state = call.host.world().state();
    json::array owners;
    std::size_t placed = 0;
    for (const auto& [id, account] : state.accounts) {
        const auto player = state.players.find(id);
        const std::optional<world::Place> place =
            player != state.players.end() ? player->second.place(call.host.world().rules().traits())
                                          : std::nullopt;
        if (!place || ++placed > most_on_a_map) {
            continue;
        }
        json::object owner{{"account", id.text},
                           {"at", point(*place)},
                           {"plane", place->plane},
                           {"instance", world::instance_json(place->instance)}};
        if (const auto follower = state.followers.find(id);
            follower != state.followers.end() && follower->second.footing) {
            owner["follower"] = {{"pet", follower->second.appearance().pet},
                                 {"at", point(follower->second.footing->place)}};
        }
        owners.emplace_back(std::move(owner));
    }
    return ok({{"left_out", placed - owners.size()}, {"owners", std::move(owners)}});
}

}  // namespace heel::http
