#include "service/rules/osrs/data.hpp"

#include "rates/table/rate_table.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::osrs {
namespace {

using rates::Bibliography;
using Backing = Bibliography::Backing;

std::int64_t read_price(const YamlNode& node, const Bibliography& bibliography, const rates::Era& era) {
    node.allow_keys(Bibliography::with_provenance_keys({"value", "free_from"}));
    const std::int64_t price = node.at("value").integer(0, max_id);
    bibliography.provenance(node, Backing::figure);
    const YamlNode* change = node.find("free_from");
    return change != nullptr && era.has(era.at(*change)) ? 0 : price;
}

/// A file of an earlier release lacks the newer messages, which then come from `built_in`.
Messages read_messages(const YamlNode& node, const YamlNode& built_in, const Bibliography& bibliography) {
    std::vector<std::string> keys;
    const auto message = [&](const std::string& key) {
        keys.push_back(key);
        const YamlNode& entry = (node.find(key) != nullptr ? node : built_in).at(key);
        entry.allow_keys(Bibliography::with_provenance_keys({"text"}));
        bibliography.provenance(entry, Backing::wording);
        return entry.at("text").text();
    };
    Messages messages{
        message("follower"),  message("backpack"),           message("duplicate"), message("probita"),
        message("bank"),      message("drop_with_follower"), message("not_yours"), message("pickup_no_space"),
        message("call_none"), message("call_near")};
    node.allow_keys(keys);
    return messages;
}

void read_cycle(const YamlNode& node, const Bibliography& bibliography,
                std::map<ItemId, Metamorphosis>& into) {
    const auto add = [&](const YamlNode& from, const Metamorphosis& change) {
        if (!into.emplace(from.id<ItemId>(), change).second) {
            from.reject(fmt::format("item {} is already in a cycle", from.text()));
        }
    };
    node.allow_keys(Bibliography::with_provenance_keys({"cycle", "rare"}));
    bibliography.provenance(node, Backing::figure);
    Metamorphosis change;
    if (const YamlNode* rare = node.find("rare")) {
        rare->allow_keys({"item", "then", "one_in"});
        add(rare->at("item"), {.next = rare->at("then").id<ItemId>()});
        change.rare = rare->at("item").id<ItemId>();
        change.rare_one_in = bibliography.figure(rare->at("one_in"), 1, rates::max_one_in).value;
    }
    const std::vector<YamlNode>& cycle = node.at("cycle").items();
    if (cycle.size() < 2) {
        node.at("cycle").reject("a cycle has at least two forms");
    }
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        change.next = cycle[(i + 1) % cycle.size()].id<ItemId>();
        add(cycle[i], change);
    }
}

std::vector<Catalyst> read_catalysts(const YamlNode& node, const Bibliography& bibliography,
                                     const rates::Era& era) {
    node.allow_keys(Bibliography::with_provenance_keys({"forms"}));
    bibliography.provenance(node, Backing::figure);
    std::vector<Catalyst> catalysts;
    for (const YamlNode& entry : node.at("forms").items()) {
        entry.allow_keys({"name", "item", "form", "since"});
        if (const YamlNode* since = entry.find("since");
            since != nullptr && rates::read_day(*since) > era.day()) {
            continue;
        }
        catalysts.push_back(
            {lower(entry.at("name").text()), entry.at("item").id<ItemId>(), entry.at("form").id<ItemId>()});
    }
    return catalysts;
}

Line read_line(const YamlNode& node, const Bibliography& bibliography) {
    node.allow_keys(Bibliography::with_provenance_keys({"item", "speaker", "text"}));
    return {node.at("speaker").enumerator<Speaker>(), node.at("text").text(),
            bibliography.provenance(node, Backing::wording).basis};
}

}  // namespace

Data Data::load(const DataFiles& files, const rates::Era& era) {
    const Bibliography bibliography(files);
    const YamlNode built_in = files.built_in_yaml("osrs.yaml");
    const YamlNode document = files.is_overridden("osrs.yaml") ? files.yaml("osrs.yaml") : built_in;
    check_data_format(document);
    document.allow_keys(
        {"format", "prices", "messages", "metamorphosis", "runes", "ores", "default_line", "lines"});
    const YamlNode& prices = document.at("prices");
    prices.allow_keys({"insure", "reclaim"});
    Data data{.insure_price = read_price(prices.at("insure"), bibliography, era),
              .reclaim_price = read_price(prices.at("reclaim"), bibliography, era),
              .messages = read_messages(document.at("messages"), built_in.at("messages"), bibliography),
              .runes = read_catalysts(document.at("runes"), bibliography, era),
              .ores = read_catalysts(document.at("ores"), bibliography, era),
              .default_line = read_line(document.at("default_line"), bibliography)};
    for (const YamlNode& cycle : document.items_of("metamorphosis")) {
        read_cycle(cycle, bibliography, data.metamorphoses);
    }
    for (const YamlNode& line : document.items_of("lines")) {
        if (!data.lines.emplace(line.at("item").id<ItemId>(), read_line(line, bibliography)).second) {
            line.at("item").reject("this item already has a line");
        }
    }
    return data;
}

}  // namespace heel::osrs
