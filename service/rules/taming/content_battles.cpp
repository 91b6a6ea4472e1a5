#include <cmath>

#include "service/rules/taming/content_reader.hpp"

namespace heel::taming::reading {
namespace {

battle::Ability read_ability(const YamlNode& node, const std::set<std::string>& types) {
    node.allow_keys({"type", "category", "power", "accuracy", "pp", "priority", "inflicts", "chance"});
    battle::Ability ability{.type = reference(node.at("type"), "type", types),
                            .category = node.at("category").enumerator<battle::Category>(),
                            .power = integer_or(node, "power", 0, 1, 1000),
                            .accuracy = integer_or(node, "accuracy", 100, 1, 100),
                            .pp = static_cast<int>(node.at("pp").integer(1, 100)),
                            .priority = integer_or(node, "priority", 0, -10, 10),
                            .inflict_chance = integer_or(node, "chance", 100, 1, 100)};
    if (const YamlNode* status = node.find("inflicts")) {
        ability.inflicts =
            static_cast<battle::Status>(1 + status->one_of(std::span(enum_names<battle::Status>).subspan(1)));
    }
    if (ability.category == battle::Category::status
            ? ability.power > 0 || ability.inflicts == battle::Status::none
            : ability.power == 0) {
        node.reject(R"(a status ability has "inflicts" and no "power"; any other has a "power")");
    }
    return ability;
}

Reward read_reward(const YamlNode* node) {
    constexpr std::size_t most_items = 10;
    Reward reward;
    if (node != nullptr) {
        node->allow_keys({"coins", "items", "cooldown"});
        reward.coins = integer_or(*node, "coins", 0, 0, max_id);
        std::ranges::transform(node->items_of("items"), std::back_inserter(reward.items),
                               &YamlNode::id<ItemId>);
        if (reward.items.size() > most_items) {
            node->reject(fmt::format("a reward has at most {} items", most_items));
        }
    }
    return reward;
}

Team::Member read_member(const YamlNode& node, const Content& content) {
    node.allow_keys({"species", "level", "abilities"});
    Team::Member member{reference(node.at("species"), "species", content.species),
                        static_cast<int>(node.at("level").integer(1, battle::max_level))};
    for (const YamlNode& ability : node.items_of("abilities")) {
        member.abilities.push_back(reference(ability, "ability", content.rulebook.abilities));
    }
    if (member.abilities.size() > battle::most_abilities) {
        node.reject(fmt::format("a pet knows at most {} abilities", battle::most_abilities));
    }
    return member;
}

}  // namespace

void read_rulebook(const YamlNode& document, Content& content, std::set<std::string>& types) {
    const auto rows = keyed(document, "types");
    for (const auto& [key, row] : rows) {
        types.insert(key);
    }
    for (const auto& [key, row] : rows) {
        for (const YamlNode& against : row->entries()) {
            content.rulebook.chart[{key, reference(against, against.key(), "type", types)}] =
                static_cast<int>(std::lround(100 * against.number(0, 10)));
        }
    }
    for (const auto& [key, node] : keyed(document, "abilities")) {
        if (key == "struggle") {
            node->reject("that is what a pet with no PP does; choose another name");
        }
        content.rulebook.abilities[key] = read_ability(*node, types);
    }
}

void read_scenes(const YamlNode& document, Content& content) {
    for (const auto& [key, node] : keyed(document, "scenes")) {
        node->allow_keys({"priority", "zones", "biomes", "background", "midground", "near_platform",
                          "far_platform", "tint", "tint_opacity", "music"});
        Scene& scene = content.scenes[key] = {.priority = integer_or(*node, "priority", 0, -1000, 1000)};
        std::ranges::copy(slugs(*node, "zones"), std::inserter(scene.zones, scene.zones.end()));
        std::ranges::copy(slugs(*node, "biomes"), std::inserter(scene.biomes, scene.biomes.end()));
        const auto part = [&given = *node](std::string_view name) {
            return given.find(name) != nullptr ? std::optional(given.at(name).text()) : std::nullopt;
        };
        scene.art = {
            key,          part("background"), part("midground"), part("near_platform"), part("far_platform"),
            part("tint"), part("music")};
        if (const YamlNode* opacity = node->find("tint_opacity")) {
            scene.art.tint_opacity = opacity->number(0, 1);
        }
    }
}

void read_teams(const YamlNode& document, Content& content) {
    for (const auto& [key, node] : keyed(document, "teams")) {
        node->allow_keys({"members", "format", "scene", "first_clear", "rematch"});
        Team& team = content.teams[key] = {.format = integer_or(*node, "format", 1, 1, battle::largest_team),
                                           .first_clear = read_reward(node->find("first_clear"))};
        for (const YamlNode& member : node->at("members").items()) {
            team.members.push_back(read_member(member, content));
        }
        if (team.members.empty() || team.members.size() > battle::largest_team) {
            node->at("members").reject(fmt::format("a team has 1 to {} pets", battle::largest_team));
        }
        if (const YamlNode* scene = node->find("scene")) {
            team.scene = reference(*scene, "scene", content.scenes);
        }
        if (const YamlNode* rematch = node->find("rematch")) {
            team.rematch = read_reward(rematch);
            rematch->at("cooldown");
            team.cooldown_seconds =
                std::chrono::duration<double>(rematch->duration_or("cooldown", {}, "0s", "365d")).count();
            if (team.rematch->coins > team.first_clear.coins) {
                rematch->reject("a rematch pays no more than the first clear");
            }
        }
    }
}

}  // namespace heel::taming::reading
