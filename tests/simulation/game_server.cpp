#include "tests/simulation/game_server.hpp"

#include "support/error.hpp"
#include "tests/simulation/injected_faults.hpp"

namespace heel::simulation {
namespace {

/// False if it cannot be done.
bool apply(Save& save, const json::object& event) {
    const std::string type = text_of(event, "type");
    if (type == "give_item") {
        if (save.free_slots() == 0) {
            return false;
        }
        save.items.insert(number_of(event, "item"));
    } else if (const auto item = save.items.find(number_of(event, "item"));
               type == "take_item" && item != save.items.end()) {
        save.items.erase(item);
    } else if (const std::int64_t coins = coins_of(event); coins != 0 && event.contains("durable")) {
        if (save.coins + coins < 0) {
            save.moved[number_of(event, "seq")] = 0;
            return false;
        }
        save.coins += coins;
        save.moved[number_of(event, "seq")] += coins;
    }
    return true;
}

}  // namespace

void GameServer::end_session(Player& player) {
    player.live.reset();
    player.server = -1;
    player.logged_in = false;
}

std::string GameServer::add_request(json::array& requests, const std::string& account, json::object request) {
    // Now and then an id that has been used: that must do nothing.
    const bool repeat = requests_before_body_ > 0 && request["type"] != "login" &&
                        request["type"] != "logout" && !request.contains("key") &&
                        request["type"] != "bounce" && random_.one_in(100);
    std::string id = std::to_string(repeat ? 1 + random_.below(requests_before_body_) : ++requests_);
    // Its events then name its key, as they do within a login.
    if (request.contains("key")) {
        id = fmt::format("{}.{}", text_of(request, "key"), id);
    }
    request["id"] = id;
    request["account"] = account;
    requests.emplace_back(std::move(request));
    return id;
}

void GameServer::add_player(Player& player, json::array& entries, json::array& requests) {
    const Save& save = *player.live;
    Sent& sent = sent_[player.name] = {player.session, "", save.to_bounce.size()};
    // Now and then it says nothing, so that heel works from stale figures, or after a restart from none.
    if (!player.logged_in || !save.to_bounce.empty() || !save.pending.empty() || !random_.one_in(5)) {
        json::object entry{
            {"account", player.name},          {"x", player.x},       {"y", player.y},          {"plane", 0},
            {"free_slots", save.free_slots()}, {"coins", save.coins}, {"applied", save.applied}};
        scenario_.report(player, entry);
        entries.emplace_back(std::move(entry));
    }
    if (random_.one_in(50)) {
        entries.emplace_back(
            json::object{{"account", player.name}, {"x", player.x + 1'000}, {"coins", -2'147'483'648}});
    }
    add_session_requests(player, sent, requests);
    for (std::int64_t left = random_.below(burst_); left > 0; --left) {
        const std::string& another = players_[random_.below(players_.size())].name;
        json::object request = random_.one_in(40)
                                   ? json::object{{"type", "send_away"}, {"rounds", random_.below(4)}}
                                   : scenario_.request(player, another, random_);
        if (random_.one_in(30)) {
            spoil_a_field(request, random_);
        }
        add_request(requests, player.name, std::move(request));
    }
}

void GameServer::add_session_requests(Player& player, Sent& sent, json::array& requests) {
    if (!player.logged_in) {
        json::object login = scenario_.login(player);
        login.insert({{"type", "login"}, {"applied", player.save().applied}});
        sent.login_id = add_request(requests, player.name, std::move(login));
    }
    for (const Seq seq : player.save().to_bounce) {
        add_request(requests, player.name, {{"type", "bounce"}, {"seq", seq}});
    }
}

const json::value& GameServer::body() {
    if (!is_waiting()) {
        requests_before_body_ = requests_;
        json::array entries;
        json::array requests;
        for (const std::string& account : std::exchange(left_, {})) {
            add_request(requests, account, {{"type", "logout"}});
        }
        sent_.clear();
        for (Player& player : players_) {
            if (player.server == number_) {
                add_player(player, entries, requests);
            }
        }
        body_ = {{"run", fmt::format("boot-{}", boots_)},
                 {"tick", ++ticks_},
                 {"players", std::move(entries)},
                 {"requests", std::move(requests)}};
        add_own_fields(body_.as_object());
    }
    return body_;
}

void GameServer::receive(const json::object& reply) {
    body_ = nullptr;
    std::map<std::string, std::vector<const json::object*>> events;
    for (const json::value& event : reply.at("events").as_array()) {
        events[text_of(event.as_object(), "account")].push_back(&event.as_object());
        scenario_.observe(event.as_object());
        if (event.at("type") == "evicted") {
            std::erase_if(followers_,
                          [&](const auto& entry) { return event.at("account") == to_json(entry.second); });
        }
    }
    for (Player& player : players_) {
        if (const auto sent = sent_.find(player.name);
            sent != sent_.end() && player.live && sent->second.session == player.session) {
            receive_events(player, sent->second, events[player.name], reply);
        }
    }
    for (const json::value& follower : reply.at("followers").as_array()) {
        if (follower.at("move") == "despawn") {
            followers_.erase(follower.at("id").as_int64());
        } else if (follower.as_object().contains("account")) {
            followers_[follower.at("id").as_int64()] = text_of(follower.as_object(), "account");
        }
    }
}

bool GameServer::is_turned_away(Player& player, const Sent& sent,
                                const std::vector<const json::object*>& events) {
    for (const json::object* event : events) {
        if (const std::string code = text_of(*event, "code"); !code.empty() && code != "already_applied" &&
                                                              !sent.login_id.empty() &&
                                                              text_of(*event, "request") == sent.login_id) {
            ensure(code == "online_elsewhere" || code == "unreadable" || code == "internal_error",
                   "a login is refused only while the account is elsewhere, or for an injected fault");
            player.logged_in = false;
            return true;
        }
        if (text_of(*event, "type") == "evicted" && player.logged_in) {
            end_session(player);
            return true;
        }
    }
    return false;
}

std::vector<Seq> GameServer::apply_events(Save& save, const std::vector<const json::object*>& events) {
    std::vector<Seq> bounced;
    for (const json::object* event : events) {
        const Seq seq = number_of(*event, "seq");
        if (seq > save.applied) {
            save.applied = seq;
            if (std::ranges::count(bounced, number_of(*event, "rests_on")) == 0 && !apply(save, *event)) {
                bounced.push_back(seq);
            }
        }
    }
    return bounced;
}

void GameServer::receive_events(Player& player, const Sent& sent,
                                const std::vector<const json::object*>& events,
                                const json::object& /*reply*/) {
    if (is_turned_away(player, sent, events)) {
        return;
    }
    Save& save = player.live.value();
    if (!std::exchange(player.logged_in, true)) {
        save.moved.clear();
    }
    save.to_bounce.erase(save.to_bounce.begin(),
                         save.to_bounce.begin() + static_cast<std::ptrdiff_t>(sent.bounces));
    std::ranges::copy(apply_events(save, events), std::back_inserter(save.to_bounce));
}

void GameServer::live_a_little() {
    for (Player& player : players_) {
        if (player.server < 0 && random_.one_in(4)) {
            player.live = player.disk;
            player.server = number_;
            ++player.session;
        } else if (player.server == number_ && random_.one_in(20)) {
            player.disk = *player.live;
            end_session(player);
            left_.push_back(player.name);
        } else if (player.server == number_) {
            Save& save = *player.live;
            const std::int64_t income = random_.one_in(6) ? -save.coins : random_.below(800'000);
            save.coins += income;
            save.earned += income;
            save.clutter = random_.one_in(4) ? random_.below(Save::slots + 1) : save.clutter;
            player.x += random_.one_in(30) ? random_.below(61) - 30 : random_.below(3) - 1;
            player.y += random_.below(3) - 1;
            player.area = random_.one_in(25) ? 1 + random_.below(2) : player.area;
            meddle(player);
            player.disk = random_.one_in(8) ? save : player.disk;
        }
    }
}

void GameServer::crash() {
    GameServer::lose_players();
    begin_run();
}

void GameServer::begin_run() {
    ++boots_;
    ticks_ = requests_ = 0;
    left_.clear();
    body_ = nullptr;
    followers_.clear();
}

void GameServer::lose_players() {
    for (Player& player : players_) {
        if (player.server == number_) {
            end_session(player);
            left_.push_back(player.name);
        }
    }
}

std::multiset<std::string> GameServer::followed() const {
    std::multiset<std::string> accounts;
    for (const auto& [id, account] : followers_) {
        accounts.insert(account);
    }
    return accounts;
}

}  // namespace heel::simulation
