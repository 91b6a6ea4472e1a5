#include "tests/harness/saving_game.hpp"

#include "support/text.hpp"

namespace heel::test {

Reply SavingGame::log_in(std::string_view more) {
    report("a", fmt::format(R"("x":1,"y":1,"plane":0,"free_slots":{},"coins":{},"applied":{})", free_slots,
                            save.coins, save.applied));
    return play("login", fmt::format(R"("applied":{},"snapshot":{},"held":{}{}{})", save.applied,
                                     json_text(save.snapshot), json_text(to_json(save.items)),
                                     more.empty() ? "" : ",", more));
}

Reply SavingGame::load(Save older, std::string_view more) {
    save = std::move(older);
    reboot(fmt::format("boot {} of {}", ++boots_, world().progress().clock));
    return log_in(more);
}

Reply SavingGame::die(const std::vector<std::int64_t>& lost_items) {
    std::ranges::for_each(lost_items, [&](std::int64_t item) { save.items.extract(item); });
    return log_in(
        fmt::format(R"("pending":[{{"type":"death","key":{},"lost_items":{},"items_removed":true}}])",
                    ++deaths_, json_text(to_json(lost_items))));
}

Reply SavingGame::apply(Reply reply) {
    for (const json::value& event : reply.events().as_array()) {
        const json::value* seq = event.as_object().if_contains("seq");
        if (seq == nullptr || event.at("account") != "a" || seq->as_int64() <= save.applied) {
            continue;
        }
        save.applied = seq->as_int64();
        if (event.at("type") == "give_item") {
            save.items.insert(event.at("item").as_int64());
        } else if (event.at("type") == "take_item") {
            BOOST_CHECK_MESSAGE(!save.items.extract(event.at("item").as_int64()).empty(),
                                "cannot pay " << json_text(event));
        } else if (event.at("type") == "charge") {
            save.coins -= event.at("coins").as_int64();
        }
    }
    if (const json::value* snapshots = reply.body.as_object().if_contains("snapshots");
        snapshots != nullptr && snapshots->as_object().contains("a")) {
        save.snapshot = snapshots->at("a");
    }
    return reply;
}

std::string SavingGame::pets() {
    std::vector<std::string> all;
    for (const json::value stored = account("a"); const json::value& pet : stored.at("pets").as_array()) {
        all.push_back(
            fmt::format("{} {}", pet.at("item").as_int64(), std::string_view(pet.at("state").as_string())));
    }
    std::ranges::sort(all);
    return heel::join(all, ", ");
}

}  // namespace heel::test
