#include "service/rules/shop/setup.hpp"

#include "support/text.hpp"

namespace heel::shop {
namespace {

Setup::Lines read_lines(const YamlNode& node) {
    node.allow_keys(
        {"attack", "own", "others", "follows", "bought", "confirm", "released", "show", "no_pet"});
    return {{node.at("attack"), {"pet", "verb", "target", "damage"}},
            {node.at("own"), {"pet"}},
            {node.at("others"), {"owner", "pet"}},
            {node.at("follows"), {"pet"}},
            {node.at("bought"), {"pet", "price"}},
            {node.at("confirm"), {"pet", "old"}},
            {node.at("released"), {"pet"}},
            {node.at("show"), {"pet", "description", "percent", "type"}},
            {node.at("no_pet"), {}}};
}

}  // namespace

Setup Setup::load(const rules::RuleSetInputs& inputs) {
    const YamlNode document = inputs.data.yaml("shop.yaml");
    check_data_format(document);
    document.allow_keys({"format", "lines", "verbs", "other_verb", "area"});

    const YamlNode* named = inputs.world_file.find("area");
    std::vector<YamlNode> areas = named == nullptr   ? std::vector{document.at("area")}
                                  : named->is_list() ? named->items()
                                                     : std::vector{*named};
    if (named != nullptr) {
        std::ranges::transform(areas, areas.begin(), [&](const YamlNode& path) { return inputs.load(path); });
    }
    Setup setup{Area(areas), read_lines(document.at("lines")), {}, document.at("other_verb").text()};
    if (named != nullptr && setup.area.templates().empty()) {
        named->reject("there are no \"pet-templates\" there");
    }
    for (const YamlNode& verb : document.at("verbs").entries()) {
        setup.verbs[lower(verb.key())] = verb.text();
    }
    return setup;
}

}  // namespace heel::shop
