#include "service/rules/taming/content_reader.hpp"
#include "support/text.hpp"

namespace heel::taming::reading {
namespace {

constexpr double far = 1e6;

Mount read_mount(const YamlNode& node, const Defaults& defaults) {
    node.allow_keys({"speed_bonus", "travel", "sprite", "scale"});
    Mount mount{integer_or(node, "speed_bonus", 0, 0, 10'000),
                {},
                node.text_or("sprite"),
                number_or(node, "scale", defaults.sprite_scale, 0.01, far)};
    for (const YamlNode& mode : node.items_of("travel")) {
        mode.one_of({"land", "water", "air"});
        mount.travel.push_back(slug(mode.text()));
    }
    if (mount.travel.empty()) {
        mount.travel = {"land"};
    }
    return mount;
}

Stats read_stats(const YamlNode* node, int least, int most) {
    Stats stats{};
    if (node != nullptr) {
        node->allow_keys({battle::stat_names.begin(), battle::stat_names.end()});
        for (std::size_t i = 0; i < stats.size(); ++i) {
            const std::string_view name = battle::stat_names.at(i);
            stats.at(i) = least > 0 ? static_cast<int>(node->at(name).integer(least, most))
                                    : integer_or(*node, name, 0, 0, most);
        }
    }
    return stats;
}

WildSpawn read_wild(const YamlNode& node) {
    node.allow_keys({"catch_rate", "least_level", "most_level", "zones"});
    const int least = integer_or(node, "least_level", 1, 1, battle::max_level);
    return {static_cast<int>(node.at("catch_rate").integer(1, 255)), least,
            integer_or(node, "most_level", battle::max_level, least, battle::max_level),
            slugs(node, "zones")};
}

void read_looks(const YamlNode& node, const Defaults& defaults, Species& species, Content& content) {
    species.sprite = node.text_or("sprite");
    if (species.sprite.empty()) {
        content.warnings.push_back(
            fmt::format("{}: {} has no \"sprite\"; it battles as usual, but is drawn as a plain marker",
                        node.place(), species.key));
    }
    species.animations = slugs(node, "animations");
    species.render_size = number_or(node, "render_size", defaults.render_size, 0.01, far);
    species.move_speed = number_or(node, "move_speed", defaults.move_speed, 0.01, far);
    species.attacks = node.boolean_or("companion_attack", false);
    species.aggro_range = number_or(node, "aggro_range", defaults.aggro_range, 0, far);
    if (const YamlNode* boosts = node.find("owner_boosts")) {
        for (const YamlNode& boost : boosts->entries()) {
            species.owner_boosts.entries.emplace_back(boost.key(), boost.number(-far, far));
        }
    }
}

Species read_one(const std::string& key, const YamlNode& node, const Defaults& defaults,
                 const std::set<std::string>& types, Content& content) {
    node.allow_keys({"name", "types", "base", "evs", "xp", "learns", "evolves", "egg_groups",
                     "female_percent", "egg_steps", "wild", "sprite", "animations", "render_size",
                     "move_speed", "companion_attack", "aggro_range", "owner_boosts", "mount"});
    Species species{.key = key,
                    .name = tidy(node.text_or("name", node.key())),
                    .base = read_stats(&node.at("base"), 1, 255),
                    .evs = read_stats(node.find("evs"), 0, 255),
                    .xp = static_cast<int>(node.at("xp").integer(1, 100'000)),
                    .female_percent = integer_or(node, "female_percent", 50, 0, 100),
                    .egg_steps = integer_or(node, "egg_steps", defaults.egg_steps, 1, 1'000'000)};
    for (const YamlNode& type : node.at("types").items()) {
        species.types.push_back(reference(type, "type", types));
    }
    if (species.types.empty() || species.types.size() > 2) {
        node.at("types").reject("a species has one type or two");
    }
    for (const YamlNode& lesson : node.at("learns").items()) {
        lesson.allow_keys({"level", "ability", "weight"});
        species.lessons.push_back({integer_or(lesson, "level", 1, 1, battle::max_level),
                                   reference(lesson.at("ability"), "ability", content.rulebook.abilities),
                                   integer_or(lesson, "weight", 1, 0, 1000)});
    }
    std::ranges::stable_sort(species.lessons, {}, &Lesson::level);
    std::ranges::copy(slugs(node, "egg_groups"), std::inserter(species.egg_groups, species.egg_groups.end()));
    if (const YamlNode* wild = node.find("wild")) {
        species.wild = read_wild(*wild);
    }
    read_looks(node, defaults, species, content);
    return species;
}

void refuse_cycle(const std::string& start, const YamlNode& node, const Content& content) {
    std::vector<std::string> line{start};
    while (const auto& next = content.species.at(line.back()).evolves) {
        const bool again = std::ranges::count(line, next->first) > 0;
        line.push_back(next->first);
        if (again) {
            node.reject(fmt::format("this goes round in a cycle: {}", join(line, " to ")));
        }
    }
}

}  // namespace

void read_species(const YamlNode& document, const Defaults& defaults, const std::set<std::string>& types,
                  Content& content) {
    ByKey<Mount> mounts;
    for (const auto& [key, node] : keyed(document, "mounts")) {
        mounts[key] = read_mount(*node, defaults);
    }
    document.at("species");
    const auto entries = keyed(document, "species");
    for (const auto& [key, node] : entries) {
        Species& species = content.species[key] = read_one(key, *node, defaults, types, content);
        if (const YamlNode* mount = node->find("mount")) {
            species.mount = mount->is_map() ? read_mount(*mount, defaults)
                                            : mounts.at(reference(*mount, "mount", mounts));
        }
    }
    for (const auto& [key, node] : entries) {
        if (const YamlNode* evolves = node->find("evolves")) {
            evolves->allow_keys({"into", "level"});
            content.species.at(key).evolves.emplace(
                reference(evolves->at("into"), "species", content.species),
                evolves->at("level").integer(2, battle::max_level));
            refuse_cycle(key, *evolves, content);
        }
    }
}

}  // namespace heel::taming::reading
