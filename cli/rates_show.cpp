#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/rate_options.hpp"
#include "cli/table.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

using rates::Citation;
using rates::Rate;

/// Every citation behind the rate, to be spelled out once at the end.
void collect_citations(const rates::WorldRates& world, const Rate& rate,
                       std::map<std::string, Citation>& cited) {
    const auto add = [&](const std::vector<Citation>& sources) {
        for (const Citation& source : sources) {
            cited[source.key] = source;
        }
    };
    add(rate.provenance.sources);
    add(rate.level_sources);
    add(rate.xp_sources);
    if (rate.by_level) {
        add(world.table().level_step().provenance.sources);
    }
    for (const rates::Dispute& dispute : rate.provenance.disputed) {
        add(dispute.sources);
    }
}

std::string describe(const rates::WorldRates& world, const Rate& rate,
                     const std::optional<rates::Skiller>& skiller) {
    Table table;
    const auto add = [&](std::string label, const std::string& value) {
        if (!value.empty()) {
            table.add({"", std::move(label), value});
        }
    };
    add("rate", fmt::format("{}{}", world.formula(rate, skiller),
                            rate.base || rate.work_out ? " for each " + rate.per : ""));
    if (rate.by_level && !skiller) {
        for (const int level : std::set{rate.required_level.value_or(rates::min_level), rates::max_level}) {
            add(fmt::format("at level {}", level), world.formula(rate, rates::Skiller{level}));
        }
    }
    add("rolls at", rate.moment ? std::string(rates::moment_names.at(raw(*rate.moment))) : "");
    add_provenance_rows(table, rate.provenance);
    add("formula by", rate.by_level ? dated_keys(world.table().level_step().provenance.sources) : "");
    add("needs level", rate.required_level
                           ? fmt::format("{}, by {}", *rate.required_level, dated_keys(rate.level_sources))
                           : "");
    add("XP", rate.xp ? fmt::format("{}, by {}", *rate.xp, dated_keys(rate.xp_sources)) : "");
    add("in reach", world.in_reach(rate) ? "yes" : "no. " + world.why_out_of_reach(rate));
    return printable(fmt::format("{} from {} ({})", rate.pet_name, rate.name, rate.source)) + '\n' +
           table.render();
}

Exit run_rates_show(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const rates::WorldRates world = world_rates(arguments);
    const rates::RateQuery query = rate_query(world, arguments);
    if (format == "json") {
        print(pretty_json(rates::show_json(world, query)));
        return Exit::fine;
    }
    std::map<std::string, Citation> cited;
    for (const Rate* rate : rates::choose_rates(world.table(), query)) {
        print(describe(world, *rate, query.skiller) + '\n');
        collect_citations(world, *rate, cited);
    }
    Table sources;
    for (const auto& [key, source] : cited) {
        sources.add({"", key, source.what});
        sources.add({"", "", source.where});
    }
    print(sources.empty() ? "" : "Sources\n" + sources.render());
    return Exit::fine;
}

}  // namespace

Command rates_show_command() {
    return {"rates show",
            "PET|SKILL|BOSS...",
            "Show a rate worked out, with its sources and any dispute",
            "heel rates show beaver --source teak --level 99",
            with_rate_options({format_option({"table", "json"})}),
            run_rates_show};
}

}  // namespace heel::cli
