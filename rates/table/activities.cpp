#include "rates/table/activities.hpp"

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {
namespace {

/// The hiscores have "The Gauntlet" and "Nightmare", and the game "Gauntlet" and "The Nightmare".
std::string activity_key(std::string_view name) {
    const std::string text = lower(tidy(name));
    return match_key(text.starts_with("the ") ? text.substr(4) : text);
}

std::vector<std::string> texts_of(const std::vector<YamlNode>& nodes) {
    std::vector<std::string> texts(nodes.size());
    std::ranges::transform(nodes, texts.begin(), &YamlNode::label);
    return texts;
}

Activity read_activity(const YamlNode& node) {
    node.allow_keys({"name", "source", "names", "nicknames", "variants", "ambiguous", "exchange", "counts",
                     "rolls_each", "with", "per_hour"});
    Activity activity{node.at("name").label(),
                      lower(node.at("source").label()),
                      texts_of(node.items_of("names")),
                      texts_of(node.items_of("nicknames")),
                      texts_of(node.items_of("variants")),
                      node.boolean_or("ambiguous", false),
                      node.text_or("exchange"),
                      node.text_or("counts")};
    if (const YamlNode* each = node.find("rolls_each")) {
        const std::string& typed = each->text();
        activity.rolls_each = within(each->place(), [&] { return parse_positive("rolls_each", typed); });
    }
    if (const YamlNode* pace = node.find("per_hour")) {
        activity.per_hour = pace->number(0.001, 1'000'000);
    }
    if (const YamlNode* inputs = node.find("with")) {
        for (const YamlNode& input : inputs->entries()) {
            const std::string& typed = input.text();
            within(input.place(), [&] {
                activity.inputs[input_called(input.key())] = parse_input(input_called(input.key()), typed);
            });
        }
    }
    return activity;
}

}  // namespace

Activities::Activities(const YamlNode& document, const Bibliography& bibliography) {
    check_data_format(document);
    document.allow_keys({"format", "sources", "activities", "without_a_pet", "methods"});
    sources_ = bibliography.cite(document.items_of("sources"));
    std::ranges::for_each(document.items_of("activities"), [this](const YamlNode& node) { add(node); });
    for (const YamlNode& name : document.items_of("without_a_pet")) {
        without_a_pet_.insert(activity_key(name.text()));
    }
    if (const YamlNode* methods = document.find("methods")) {
        for (const YamlNode& skill : methods->entries()) {
            for (const YamlNode& method : skill.items()) {
                methods_[slug(skill.key())].push_back(
                    fmt::format("{}/{}", slug(skill.key()), slug(method.text())));
            }
        }
    }
}

void Activities::add(const YamlNode& node) {
    const Activity& activity = activities_.emplace_back(read_activity(node));
    const auto index = [&](std::map<std::string, std::size_t>& by_key, const std::string& name) {
        const Activity* namesake = find(name, Author::person);
        if (namesake != nullptr && namesake != &activity) {
            node.reject(fmt::format("{} is already a name of {}", quote(name), namesake->name));
        }
        by_key[activity_key(name)] = activities_.size() - 1;
    };
    index(by_name_, activity.name);
    std::ranges::for_each(activity.names, [&](const std::string& name) { index(by_name_, name); });
    std::ranges::for_each(activity.nicknames, [&](const std::string& name) { index(by_nickname_, name); });
}

const Activity* Activities::find(std::string_view name, Author author) const {
    const std::string key = activity_key(name);
    if (const auto named = by_name_.find(key); named != by_name_.end()) {
        return &activities_[named->second];
    }
    const auto nicknamed = by_nickname_.find(key);
    return author == Author::person && nicknamed != by_nickname_.end() ? &activities_[nicknamed->second]
                                                                       : nullptr;
}

bool Activities::has_no_pet(std::string_view name) const {
    return without_a_pet_.contains(activity_key(name)) || without_a_pet_.contains(activity_key(name) + 's');
}

std::vector<std::string> Activities::aliases_of(std::string_view source) const {
    std::vector<std::string> aliases;
    for (const Activity& activity : activities_) {
        if (activity.source == source ||
            (activity.is_ambiguous && std::ranges::count(activity.variants, source) > 0)) {
            aliases.push_back(activity.name);
            aliases.insert(aliases.end(), activity.names.begin(), activity.names.end());
            aliases.insert(aliases.end(), activity.nicknames.begin(), activity.nicknames.end());
        }
    }
    return aliases;
}

std::span<const std::string> Activities::methods_of(const std::string& skill) const {
    const auto found = methods_.find(skill);
    return found != methods_.end() ? std::span(found->second) : std::span<const std::string>();
}

std::optional<Activity> activity_called(const RateTable& table, std::string_view name, Author author) {
    if (const Activity* listed = table.activities().find(name, author)) {
        return *listed;
    }
    for (const RateTable* era : {&table, table.later()}) {
        const Rate* rate = era != nullptr ? era->find(name) : nullptr;
        if (rate == nullptr && era != nullptr && author == Author::person) {
            std::vector<const Rate*> meant = era->select(name);
            std::erase_if(meant, [](const Rate* each) {
                return !each->step_of.empty() || !each->variant_of().empty();
            });
            rate = meant.size() == 1 ? meant.front() : nullptr;
        }
        if (rate != nullptr) {
            const std::vector<Activity>& listed = table.activities().all();
            const auto same = std::ranges::find(listed, rate->source, &Activity::source);
            // A count under the source's own name is of its rolls, unless an activity has that name too.
            const bool is_listed =
                same != listed.end() && !same->is_ambiguous &&
                (!same->rolls_each || activity_key(same->name) == activity_key(rate->name));
            return is_listed ? *same : Activity{rate->name, rate->source};
        }
    }
    return std::nullopt;
}

}  // namespace heel::rates
