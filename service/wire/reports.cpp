#include "service/wire/reports.hpp"

#include "service/wire/tick.hpp"
#include "service/world/storage/documents.hpp"

namespace heel::wire {
namespace {

json::object report_object(const world::RuleSet& rules, const std::any& report) {
    json::object object;
    protocol_of(rules).write_into(object, report);
    return object;
}

json::value point(const world::Place& place) {
    return {place.tile.x, place.tile.y};
}

}  // namespace

json::object describe_account(const world::RuleSet& rules, const world::Account& account) {
    json::object description = report_object(rules, rules.reports.account(account.state));
    const std::optional<world::Appearance> out = rules.following.follower_of(account.state);
    for (json::value& pet : description.at("pets").as_array()) {
        if (out && pet.at("state") == "following") {
            pet.at("state") = account.presence.is_missing() ? "missing" : "following";
            if (const std::string* name = account.presence.name_of(out->identity())) {
                pet.as_object()["name"] = *name;
            }
        }
    }
    return description;
}

json::object describe_stored_account(const world::RuleSet& rules, const world::AccountId& id,
                                     const json::value& document) {
    return describe_account(rules, world::read_account(rules, {.id = id, .state = document}));
}

json::object describe_rules(const world::RuleSet& rules) {
    return report_object(rules, rules.reports.world());
}

std::string followers_text(const world::WorldView& view) {
    std::vector<world::FollowerUpdate> followers(view.followers.size());
    std::ranges::transform(view.followers, followers.begin(), [](const world::WorldView::Follower& follower) {
        return world::FollowerUpdate{.id = follower.id,
                                     .account = follower.owner,
                                     .look = follower.look,
                                     .place = follower.place,
                                     .move = world::Move::spawn};
    });
    std::ranges::sort(followers, {}, &world::FollowerUpdate::id);
    return fmt::format(R"({{"followers":{}}})", followers_json(followers, view.rules->traits));
}

std::string objects_text(const world::WorldView& view) {
    std::map<std::string, const std::any*> in_order;
    for (const auto& [id, report] : *view.objects) {
        in_order[id.text] = report.get();
    }
    json::array objects;
    for (const auto& [id, report] : in_order) {
        objects.emplace_back(report_object(*view.rules, *report)).as_object()["kind"] =
            id.substr(0, id.find('/'));
    }
    return json_text(json::object{{"objects", std::move(objects)}});
}

std::string map_text(const world::WorldView& view) {
    world::Table<world::AccountId, const world::WorldView::Follower*> follower_of;
    for (const world::WorldView::Follower& follower : view.followers) {
        follower_of[follower.owner] = &follower;
    }
    json::array owners;
    for (const auto& [id, place] : view.players) {
        json::object owner{{"account", id.text},
                           {"at", point(place)},
                           {"plane", place.plane},
                           {"instance", to_json(place.instance)}};
        if (const auto follower = follower_of.find(id); follower != follower_of.end()) {
            owner["follower"] = {{"pet", follower->second->look->appearance.pet},
                                 {"at", point(follower->second->place)}};
        }
        owners.emplace_back(std::move(owner));
    }
    return json_text({{"left_out", view.players_left_out}, {"owners", std::move(owners)}});
}

}  // namespace heel::wire
