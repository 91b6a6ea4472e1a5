#pragma once

#include "service/rules/taming/content.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

/// The parts of Content::read. Each may refer to what those before it have read.
namespace heel::taming::reading {

/// What a species or an item has where it says nothing.
struct Defaults {
    double render_size, sprite_scale, move_speed, aggro_range;
    int egg_steps, pet_food_percent, pet_food_bond;
};

// content_battles.cpp
void read_rulebook(const YamlNode& document, Content& content, std::set<std::string>& types);
void read_scenes(const YamlNode& document, Content& content);
void read_teams(const YamlNode& document, Content& content);
// content_species.cpp
void read_species(const YamlNode& document, const Defaults& defaults, const std::set<std::string>& types,
                  Content& content);

/// The entries of the map under `key`, each with its key as a slug, and each key once.
std::vector<std::pair<std::string, const YamlNode*>> keyed(const YamlNode& document, std::string_view key);
std::vector<std::string> slugs(const YamlNode& node, std::string_view key);
int integer_or(const YamlNode& node, std::string_view key, int fallback, int least, int most);
double number_or(const YamlNode& node, std::string_view key, double fallback, double least, double most);

template <class Known>
std::string no_such(std::string_view what, const std::string& typed, const Known& known) {
    std::vector<std::string> names;
    for (const auto& entry : known) {
        if constexpr (requires { entry.first; }) {
            names.push_back(entry.first);
        } else {
            names.push_back(entry);
        }
    }
    return fmt::format("no {} is called {}{}", what, quote(typed), did_you_mean(typed, names));
}

/// The key that `typed` names, which `node` stands for in an error.
template <class Known>
std::string reference(const YamlNode& node, const std::string& typed, std::string_view what,
                      const Known& known) {
    if (!known.contains(slug(typed))) {
        node.reject(no_such(what, typed, known));
    }
    return slug(typed);
}

template <class Known>
std::string reference(const YamlNode& node, std::string_view what, const Known& known) {
    return reference(node, node.text(), what, known);
}

}  // namespace heel::taming::reading
