#include "rates/report.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::rates {
namespace {

std::vector<std::string> short_names(const std::vector<const Rate*>& rates) {
    std::vector<std::string> names(rates.size());
    std::ranges::transform(rates, names.begin(), &Rate::short_name);
    return names;
}

/// The whole name if any has it, else whichever have all its words: "oak" finds "oak-tree".
std::vector<const Rate*> narrow(const std::vector<const Rate*>& rates, std::string_view typed) {
    const std::string wanted = squash(typed);
    const std::vector<std::string> wanted_words = words(typed);
    std::vector<const Rate*> whole;
    std::vector<const Rate*> partial;
    for (const Rate* rate : rates) {
        const std::vector<std::string> has = words(rate->source + ' ' + rate->name);
        if (wanted == squash(rate->source) || wanted == squash(rate->short_name()) ||
            wanted == squash(rate->name)) {
            whole.push_back(rate);
        } else if (!wanted.empty() && std::ranges::all_of(wanted_words, [&](const std::string& word) {
                       return std::ranges::find(has, word) != has.end();
                   })) {
            partial.push_back(rate);
        }
    }
    return whole.empty() ? partial : whole;
}

}  // namespace

std::vector<const Rate*> choose_rates(const RateTable& table, const RateQuery& query) {
    std::vector<const Rate*> rates(table.rates().size());
    std::ranges::transform(table.rates(), rates.begin(), [](const Rate& rate) { return &rate; });
    if (!query.subject.empty()) {
        const std::vector<const Rate*> named = table.select(query.subject);
        rates = named.empty() ? narrow(rates, query.subject) : named;
        if (rates.empty()) {
            throw Error(table.no_such(query.subject));
        }
    }
    if (query.source.empty()) {
        return rates;
    }
    std::vector<const Rate*> narrowed = narrow(rates, query.source);
    if (narrowed.empty()) {
        fail("{} has no source called {}{}", query.subject.empty() ? "heel" : printable(query.subject),
             quote(query.source), did_you_mean(query.source, short_names(rates)));
    }
    return narrowed;
}

const Rate& choose_one_rate(const RateTable& table, const RateQuery& query) {
    const std::vector<const Rate*> rates = choose_rates(table, query);
    if (rates.empty()) {
        fail("nothing in this world comes by chance");
    }
    if (rates.size() > 1) {
        std::vector<std::string> sources(rates.size());
        std::ranges::transform(rates, sources.begin(), &Rate::source);
        fail("{} can mean {} sources; name one as the source: {}",
             quote(query.source.empty() ? query.subject : query.source), rates.size(), join(sources, ", "));
    }
    return *rates.front();
}

json::object rate_json(const WorldRates& world, const Rate& rate, const std::optional<Skiller>& skiller) {
    json::value one_in;
    if (rate.work_out) {
        one_in = world.chance(rate, skiller.value_or(Skiller())).n();
    } else if (rate.base && (skiller || !rate.by_level)) {
        one_in = world.one_in(rate, skiller.value_or(Skiller()));
    }
    const bool in_reach = world.in_reach(rate);
    return {{"pet", rate.pet},
            {"pet_name", rate.pet_name},
            {"item", rate.work_out ? json::value() : to_json(rate.item)},
            {"source", rate.source},
            {"name", rate.name},
            {"trigger", to_json(rate.trigger)},
            {"per", rate.per},
            {"moment", rate.moment ? to_json(moment_names.at(raw(*rate.moment))) : json::value()},
            {"npcs", to_json(rate.npcs)},
            {"required_level", to_json(rate.required_level)},
            {"xp", to_json(rate.xp)},
            {"base", to_json(rate.base)},
            {"by_level", rate.by_level},
            {"level", skiller && rate.by_level ? json::value(skiller->level) : json::value()},
            {"one_in", std::move(one_in)},
            {"formula", world.formula(rate, skiller)},
            {"in_reach", in_reach},
            {"out_of_reach", in_reach ? json::value() : to_json(world.why_out_of_reach(rate))},
            {"basis", to_json(rate.provenance.basis)},
            {"sources", to_json(rate.provenance.sources)},
            {"disputed", to_json(rate.provenance.disputed)},
            {"note", rate.provenance.note}};
}

json::object list_json(const WorldRates& world, const RateQuery& query) {
    json::array rates;
    for (const Rate* rate : choose_rates(world.table(), query)) {
        rates.emplace_back(rate_json(world, *rate, query.skiller));
    }
    return {{"rates", std::move(rates)}};
}

json::object show_json(const WorldRates& world, const RateQuery& query) {
    const std::vector<const Rate*> rates = choose_rates(world.table(), query);
    return rates.size() == 1 ? rate_json(world, *rates.front(), query.skiller) : list_json(world, query);
}

}  // namespace heel::rates
