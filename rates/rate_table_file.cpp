#include <algorithm>

#include "rates/rate_table.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {
namespace {

class RateReader {
public:
    RateReader(const Bibliography& bibliography, std::int64_t level_step)
        : bibliography_(bibliography), level_step_(level_step) {}

    std::vector<Rate> read(const YamlNode& pets) && {
        for (const YamlNode& pet : pets.items()) {
            pet.allow_keys({"key", "name", "item", "out_of_reach", "rates"});
            const Rate of_pet{.pet = pet.at("key").text(),
                              .pet_name = pet.at("name").text(),
                              .item = pet.at("item").id<ItemId>(),
                              .out_of_reach = pet.text_or("out_of_reach")};
            claim(fmt::format("the pet {}", quote(squash(of_pet.pet))), pet.at("key"));
            claim(fmt::format("item {}", raw(of_pet.item)), pet.at("item"));
            for (const YamlNode& node : pet.at("rates").items()) {
                rates_.push_back(read_rate(node, of_pet));
            }
        }
        return std::move(rates_);
    }

private:
    Rate read_rate(const YamlNode& node, Rate rate) {
        node.allow_keys(Bibliography::with_provenance_keys(
            {"source", "name", "trigger", "per", "base", "one_in", "level", "level_sources", "xp",
             "xp_sources", "moment", "rune", "npcs", "on_task_of", "out_of_reach"}));
        rate.source = read_source(node.at("source"));
        rate.name = node.text_or("name", rate.short_name());
        rate.out_of_reach = node.text_or("out_of_reach", rate.out_of_reach);
        rate.rune = lower(node.text_or("rune"));
        if (const YamlNode* trigger = node.find("trigger")) {
            rate.trigger = static_cast<Trigger>(trigger->one_of({"yield", "kill", "reward"}));
        }
        rate.per = node.text_or("per", boost::describe::enum_to_string(rate.trigger, ""));
        if (const YamlNode* moment = node.find("moment")) {
            rate.moment = static_cast<Moment>(moment->one_of({"check-health", "harvest", "last-harvest"}));
        }
        read_figure(node, rate);
        read_level_and_xp(node, rate);
        read_npcs(node, rate);
        return rate;
    }

    std::string read_source(const YamlNode& node) {
        const std::vector<std::string> parts = split(node.text(), '/');
        if (parts.size() != 2 || slug(parts[0]).empty() || slug(parts[1]).empty()) {
            node.reject(
                fmt::format("expected GROUP/NAME, such as boss/kraken, found {}", quote(node.text())));
        }
        std::string source = fmt::format("{}/{}", slug(parts[0]), slug(parts[1]));
        claim(fmt::format("the source {}", source), node);
        return source;
    }

    void read_figure(const YamlNode& node, Rate& rate) const {
        const YamlNode* base = node.find("base");
        const YamlNode* flat = node.find("one_in");
        if (base != nullptr && (flat != nullptr || rate.trigger != Trigger::yield)) {
            base->reject(
                "a level is taken off a base, so it suits only a yield, and does not go with \"one_in\"");
        }
        if (const YamlNode* figure = base != nullptr ? base : flat) {
            rate.base = figure->integer(1, max_one_in);
        }
        rate.by_level = base != nullptr;
        if (rate.by_level && *rate.base <= level_step_ * max_level) {
            base->reject(fmt::format("{} leaves no chance at level {}: it must be above {} x {}", *rate.base,
                                     max_level, level_step_, max_level));
        }
        rate.provenance = bibliography_.provenance(
            node, rate.base ? Bibliography::Backing::figure : Bibliography::Backing::nothing);
    }

    std::vector<Citation> sources_of(const YamlNode& figure, const YamlNode& node,
                                     std::string_view key) const {
        if (node.items_of(key).empty()) {
            figure.reject(fmt::format("this has no source; name at least one under {}", quote(key)));
        }
        return bibliography_.cite(node.items_of(key));
    }

    void read_level_and_xp(const YamlNode& node, Rate& rate) const {
        if (const YamlNode* level = node.find("level")) {
            rate.required_level = static_cast<int>(level->integer(min_level, max_level));
            rate.level_sources = sources_of(*level, node, "level_sources");
        }
        if (const YamlNode* xp = node.find("xp")) {
            rate.xp = xp->number(0.001, max_xp);
            rate.xp_sources = sources_of(*xp, node, "xp_sources");
        }
    }

    void read_npcs(const YamlNode& node, Rate& rate) {
        if (const YamlNode* ordinary = node.find("on_task_of")) {
            rate.on_task_of = lower(ordinary->text());
            if (std::ranges::find(rates_, rate.on_task_of, &Rate::source) == rates_.end()) {
                ordinary->reject(fmt::format("no source {} stands above this one", quote(ordinary->text())));
            }
        }
        for (const YamlNode& npc : node.items_of("npcs")) {
            rate.npcs.push_back(npc.id<NpcId>());
            claim(fmt::format("NPC {}{}", raw(rate.npcs.back()), rate.on_task_of.empty() ? "" : " on task"),
                  npc);
        }
        if (rate.trigger == Trigger::kill && rate.npcs.empty()) {
            node.reject("a kill needs \"npcs\", the ids whose death rolls");
        }
    }

    void claim(const std::string& what, const YamlNode& node) {
        if (const auto [first, fresh] = first_lines_.emplace(what, node.line()); !fresh) {
            node.reject(fmt::format("{} is already on line {}", what, first->second));
        }
    }

    const Bibliography& bibliography_;
    std::int64_t level_step_;
    std::vector<Rate> rates_;
    std::map<std::string, int> first_lines_;
};

}  // namespace

RateTable RateTable::load(const DataFiles& data) {
    const Bibliography bibliography(data);
    const YamlNode document = data.yaml("rates.yaml");
    check_data_format(document);
    document.allow_keys({"format", "level_step", "xp_200m_divisor", "pets"});
    const Figure level_step = bibliography.figure(document.at("level_step"), 0, 1'000'000);
    return RateTable{RateReader(bibliography, level_step.value).read(document.at("pets")), level_step,
                     bibliography.figure(document.at("xp_200m_divisor"), 1, 1'000'000)};
}

}  // namespace heel::rates
