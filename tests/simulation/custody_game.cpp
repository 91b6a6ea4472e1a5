#include "tests/simulation/custody_game.hpp"

namespace heel::simulation {
namespace {

using Events = std::vector<const json::object*>;

/// An item that a reply gives and then takes is neither given nor taken.
Events without_round_trips(const Events& events) {
    Events left;
    for (const json::object* event : events) {
        const auto gift = std::ranges::find_if(left, [&](const json::object* earlier) {
            return event->at("type") == "take_item" && earlier->at("type") == "give_item" &&
                   earlier->at("item") == event->at("item");
        });
        if (gift != left.end()) {
            left.erase(gift);
        } else {
            left.push_back(event);
        }
    }
    return left;
}

bool can_pay(const Save& save, const Events& events) {
    std::multiset<Item> items = save.items;
    std::int64_t coins = save.coins;
    return std::ranges::all_of(events, [&](const json::object* event) {
        coins -= event->at("type") == "charge" ? number_of(*event, "coins") : 0;
        return coins >= 0 && (event->at("type") != "take_item" || items.extract(number_of(*event, "item")));
    });
}

}  // namespace

void CustodyGame::add_session_requests(Player& player, Sent& sent, json::array& requests) {
    const bool tells_of_death = std::ranges::any_of(
        player.save().pending, [](const json::object& request) { return request.at("type") == "death"; });
    // The game may be slow to say that it has moved items.
    if (!player.logged_in || player.is_discarding || tells_of_death ||
        (player.has_moved_items && random_.one_in(3))) {
        player.is_discarding = player.has_moved_items = false;
        add_login(player, sent, requests, {{"held", to_json(player.save().items)}});
    } else {
        SnapshotGame::add_session_requests(player, sent, requests);
    }
}

void CustodyGame::apply_reply(Player& player, const Events& events, const json::object& reply) {
    Save& save = player.live.value();
    const Events to_apply = without_round_trips(events);
    if (player.is_discarding || (breach_ != Breach::unpaid_reply_is_applied && !can_pay(save, to_apply))) {
        ++auditor_
              .seen[player.is_discarding ? "replies after a death are discarded" : "replies cannot be paid"];
        player.is_discarding = true;
        return;
    }
    const std::size_t pending = std::ranges::count_if(save.pending, [&](const json::object& request) {
        return std::ranges::none_of(events, [&](const json::object* event) {
            return text_of(*event, "key") == text_of(request, "key");
        });
    });
    SnapshotGame::apply_reply(player, to_apply, reply);
    for (const json::object* event : events) {
        save.applied = std::max(save.applied, number_of(*event, "seq"));
    }
    within(player.name, [&] {
        auditor_.apply_reply(world_name(), player.name, save);
        for (const json::object& bounce : std::span(save.pending).subspan(pending)) {
            const json::object* gift =
                *std::ranges::find(events, number_of(bounce, "seq"),
                                   [](const json::object* event) { return number_of(*event, "seq"); });
            save.ideal.bounce(label_of_key(key_of(bounce)), number_of(*gift, "item"));
        }
        CustodyAuditor::check(save);
    });
}

void CustodyGame::meddle(Player& player) {
    Save& save = player.live.value();
    if (!random_.one_in(5)) {
        return;
    }
    const Item item = save.items.empty() ? random_.pick(families).first : random_.pick(save.items);
    const std::string_view deed =
        random_.pick({"box", "box", "wipe", "trade", "trade", "hide", "show", "die", "keep"});
    ++auditor_.seen[std::string(deed)];
    player.has_moved_items = player.has_moved_items || deed != "keep";
    if (deed == "box") {
        save.ideal.items.insert(*save.items.insert(random_.pick(families).first));
    } else if (deed == "wipe" && save.items.extract(item)) {
        save.ideal.items.extract(item);
    } else if (deed == "trade") {
        trade(player, item);
    } else if (deed == "hide" && save.items.extract(item)) {
        save.hidden.insert(item);
    } else if (deed == "show" && !save.hidden.empty()) {
        save.items.insert(save.hidden.extract(save.hidden.begin()));
    } else if (deed == "die") {
        die(player);
    } else if (deed == "keep") {
        // As a logout leaves them in the save.
        add_pending(save, random_.one_in(2)
                              ? json::object{{"type", "grant"}, {"pet", random_.pick(families).first}}
                              : json::object{{"type", "destroy"}, {"item", item}});
    }
}

void CustodyGame::trade(Player& giver, Item item) {
    Player& taker = players_[random_.below(players_.size())];
    if (taker.live && giver.live.value().items.extract(item)) {
        giver.live.value().ideal.items.extract(item);
        taker.live->ideal.items.insert(*taker.live->items.insert(item));
        taker.has_moved_items = true;
    }
}

void CustodyGame::die(Player& player) {
    Save& save = player.live.value();
    std::vector<Item> lost;
    while (!save.items.empty() && !random_.one_in(3)) {
        save.items.extract(lost.emplace_back(random_.pick(save.items)));
    }
    add_pending(save, {{"type", "death"}, {"lost_items", to_json(lost)}, {"items_removed", true}});
    save.ideal.die(label_of_key(key_of(save.pending.back())), lost);
    player.is_discarding = player.is_discarding || breach_ != Breach::reply_after_death_is_applied;
}

}  // namespace heel::simulation
