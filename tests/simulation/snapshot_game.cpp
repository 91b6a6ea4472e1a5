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
    const Save& save = player.save();
    if (player.logged_in && !(player.is_unreported && random_.one_in(3))) {
        for (const json::object& request : save.pending) {
            add_request(requests, player.name, request);
        }
        return;
    }
    json::object login = scenario_.login(player);
    login.insert({{"type", "login"},
                  {"applied", save.applied},
                  {"snapshot", to_json(save.snapshot)},
                  {"held", to_json(save.items)},
                  {"pending", json::array(save.pending.begin(), save.pending.end())}});
    sent.login_id = add_request(requests, player.name, std::move(login));
    next_logins_[player.name] = save;
}

void SnapshotGame::add_own_fields(json::object& body) {
    body["after"] = ticks_ > 1 ? json::value(ticks_ - 1) : json::value();
    logins_ = std::exchange(next_logins_, {});
    meddled_with_.clear();
}

void SnapshotGame::receive_events(Player& player, const Sent& sent,
                                  const std::vector<const json::object*>& events, const json::object& reply) {
    if (is_turned_away(player, sent, events)) {
        return;
    }
    Save& save = player.live.value();
    const bool logs_in = !sent.login_id.empty();
    bool is_logged_in = !logs_in;
    for (const json::object* event : events) {
        const std::string type = text_of(*event, "type");
        if ((!logs_in || type == "logged_in") && event->contains("seq") &&
            number_of(*event, "seq") <= save.applied) {
            fail("{}: event {} has been issued twice", player.name, number_of(*event, "seq"));
        }
        is_logged_in = is_logged_in || type == "logged_in";
        player.has_missed_events = player.has_missed_events || type == "save_too_old";
        std::erase_if(save.pending, [&](const json::object& request) {
            return type == "acknowledged" && request.at("key") == event->at("key");
        });
    }
    ensure(is_logged_in, "a login that is not refused ends with logged_in");
    player.logged_in = true;
    if (logs_in) {
        player.is_unreported = !save.pending.empty() || meddled_with_.contains(player.name);
        save.wiped = player.is_unreported ? save.wiped : std::multiset<std::int64_t>();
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
    request["key"] = fmt::format("{}-{}", number_, ++keys_);
    save.pending.push_back(std::move(request));
}

void SnapshotGame::meddle(Player& player) {
    const std::vector<std::int64_t> kinds = scenario_.repairable_items();
    Save& save = player.live.value();
    if (kinds.empty() || !random_.one_in(12)) {
        return;
    }
    const std::int64_t item = random_.pick(kinds);
    const std::string_view deed = random_.pick({"conjure", "wipe", "die"});
    if (deed == "conjure") {
        save.items.insert(item);
    } else if (deed == "wipe" && save.items.extract(item)) {
        save.wiped.insert(item);
    } else if (save.pending.size() < 8) {
        add_pending(save, {{"type", "death"},
                           {"lost_items", save.items.extract(item) ? json::array{item} : json::array()}});
        return;
    }
    player.is_unreported = true;
    meddled_with_.insert(player.name);
}

}  // namespace heel::simulation
