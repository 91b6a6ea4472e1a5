#include "tests/simulation/snapshot_game.hpp"

namespace heel::simulation {

void SnapshotGame::start_new_run() {
    begin_run();
    for (Player& player : players_) {
        player.logged_in = player.logged_in && player.server != number_;
    }
}

void SnapshotGame::lose_players() {
    stale_saves_.clear();
    for (Player& player : players_) {
        if (player.server == number_) {
            stale_saves_.emplace_back(&player, player.save());
        }
    }
    GameServer::lose_players();
}

void SnapshotGame::write_stale_saves() {
    for (auto& [player, save] : std::exchange(stale_saves_, {})) {
        player->disk = std::move(save);
    }
}

void SnapshotGame::add_session_requests(Player& player, Sent& sent, json::array& requests) {
    if (!player.logged_in) {
        return add_login(player, sent, requests, scenario_.login(player));
    }
    for (const bool is_bounce : {true, false}) {
        for (const json::object& request : player.save().pending) {
            if (request.contains("seq") == is_bounce) {
                add_request(requests, player.name, request);
            }
        }
    }
}

void SnapshotGame::add_login(Player& player, Sent& sent, json::array& requests, json::object login) {
    const Save& save = player.save();
    login.insert({{"type", "login"},
                  {"applied", save.applied},
                  {"snapshot", to_json(save.snapshot)},
                  {"pending", json::array(save.pending.begin(), save.pending.end())}});
    sent.login_id = add_request(requests, player.name, std::move(login));
    next_logins_[player.name] = save;
}

void SnapshotGame::add_own_fields(json::object& body) {
    body["after"] = ticks_ > 1 ? json::value(ticks_ - 1) : json::value();
    logins_ = std::exchange(next_logins_, {});
}

void SnapshotGame::receive_events(Player& player, const Sent& sent, const Events& events,
                                  const json::object& reply) {
    if (is_turned_away(player, sent, events)) {
        return;
    }
    const bool logs_in = !sent.login_id.empty();
    bool is_logged_in = !logs_in;
    for (const json::object* event : events) {
        const std::string type = text_of(*event, "type");
        if ((!logs_in || type == "logged_in") && event->contains("seq") &&
            number_of(*event, "seq") <= player.save().applied) {
            fail("{}: event {} has been issued twice", player.name, number_of(*event, "seq"));
        }
        is_logged_in = is_logged_in || type == "logged_in";
        // A snapshot would have won instead.
        player.has_missed_events =
            player.has_missed_events || (type == "save_too_old" && !player.save().snapshot);
    }
    ensure(is_logged_in, "a login that is not refused ends with logged_in");
    player.logged_in = true;
    apply_reply(player, events, reply);
}

void SnapshotGame::apply_reply(Player& player, const Events& events, const json::object& reply) {
    Save& save = player.live.value();
    for (const json::object* event : events) {
        std::erase_if(save.pending, [&](const json::object& request) {
            return event->at("type") == "acknowledged" && request.at("key") == event->at("key");
        });
    }
    for (const Seq seq : apply_events(save, events)) {
        add_pending(save, {{"type", "bounce"}, {"seq", seq}});
    }
    if (const json::value* snapshots = reply.if_contains("snapshots");
        snapshots != nullptr && snapshots->as_object().contains(player.name)) {
        save.snapshot = text_of(snapshots->as_object(), player.name);
    }
    save.moved.clear();
}

void SnapshotGame::add_pending(Save& save, json::object request) {
    constexpr std::int64_t most_worlds = 10;
    request["key"] = fmt::format("key-{}", ++keys_ * most_worlds + number_);
    save.pending.push_back(std::move(request));
}

std::int64_t SnapshotGame::key_of(const json::object& request) {
    const std::string key = text_of(request, "key");
    return std::stoll(key.substr(key.find('-') + 1));
}

}  // namespace heel::simulation
