#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/rate_options.hpp"
#include "cli/table.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using rates::Basis;
using rates::Citation;
using rates::Rate;

const std::vector<std::string> formats{"table", "json"};

std::string_view explain(Basis basis) {
    switch (basis) {
        case Basis::era:
            return "era: from a source dated 2017 or before";
        case Basis::later:
            return "later: from sources dated after 2017, or undated";
        case Basis::unsourced:
            return "unsourced: no figure was found, so the service refuses it as no_rate";
        case Basis::ours:
            return "ours: this server's own figure";
    }
    return "";
}

/// Keys with their dates. Each citation is noted in `cited`, to be spelled out once at the end.
std::string cite(const std::vector<Citation>& sources, std::map<std::string, Citation>& cited) {
    std::vector<std::string> parts;
    for (const Citation& source : sources) {
        cited[source.key] = source;
        parts.push_back(fmt::format("{} ({})", source.key, source.date.value_or("undated")));
    }
    return join(parts, ", ");
}

std::string describe(const rates::WorldRates& world, const Rate& rate,
                     const std::optional<rates::Skiller>& skiller, std::map<std::string, Citation>& cited) {
    Table table;
    const auto add = [&](std::string label, const std::string& value) {
        if (!value.empty()) {
            table.add({"", std::move(label), value});
        }
    };
    add("rate", fmt::format("{}{}", world.formula(rate, skiller), rate.base ? " for each " + rate.per : ""));
    if (rate.by_level && !skiller) {
        for (const int level : std::set{rate.required_level.value_or(rates::min_level), rates::max_level}) {
            add(fmt::format("at level {}", level), world.formula(rate, rates::Skiller{level}));
        }
    }
    add("rolls at", rate.moment ? std::string(rates::moment_names.at(raw(*rate.moment))) : "");
    add("needs level", rate.required_level
                           ? fmt::format("{}, by {}", *rate.required_level, cite(rate.level_sources, cited))
                           : "");
    add("basis", std::string(explain(rate.provenance.basis)));
    add("sources", cite(rate.provenance.sources, cited));
    add("formula by", rate.by_level ? cite(world.table().level_step().provenance.sources, cited) : "");
    for (const rates::Dispute& dispute : rate.provenance.disputed) {
        add("disputed", fmt::format("{} by {}{}{}", dispute.value, cite(dispute.sources, cited),
                                    dispute.note.empty() ? "" : ": ", dispute.note));
    }
    add("note", rate.provenance.note);
    add("in reach", world.in_reach(rate) ? "yes" : "no. " + world.why_out_of_reach(rate));
    return printable(fmt::format("{} from {} ({})", rate.pet_name, rate.name, rate.source)) + '\n' +
           table.render();
}

Exit run(const Arguments& arguments) {
    const std::string format = arguments.choice("format", formats);
    const rates::RateQuery query = rate_query(arguments);
    const rates::WorldRates world = world_rates(arguments);
    if (format == "json") {
        print(pretty_json(rates::show_json(world, query)));
        return Exit::fine;
    }
    std::map<std::string, Citation> cited;
    for (const Rate* rate : rates::choose_rates(world.table(), query)) {
        print(describe(world, *rate, query.skiller, cited) + '\n');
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
            with_rate_options({format_option(formats)}),
            run};
}

}  // namespace heel::cli
