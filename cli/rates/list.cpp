#include "cli/output/output.hpp"
#include "cli/rates/rate_options.hpp"
#include "cli/rates/rate_text.hpp"
#include "rates/odds/caveats.hpp"
#include "rates/table/formula.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Table rates_table(const rates::WorldRates& world, const rates::RateQuery& query) {
    Table table({"pet", "source", "per", "rate", "basis", "sources", "in reach", "disputed", "formula",
                 "today", "uncertain"});
    for (const rates::Rate* rate : rates::choose_rates(world.table(), query)) {
        const rates::Provenance& provenance = rate->provenance;
        std::vector<std::string> sources(provenance.sources.size());
        std::vector<std::string> disputes(provenance.disputed.size());
        std::ranges::transform(provenance.sources, sources.begin(), &rates::Citation::key);
        std::ranges::transform(provenance.disputed, disputes.begin(),
                               [](const rates::Dispute& dispute) { return json_text(dispute.value); });
        table.add({rate->pet, rate->source, unit_of(*rate, query.inputs),
                   rates::rate_text(world, *rate, query),
                   boost::describe::enum_to_string(rate->provenance.basis, ""), join(sources, " "),
                   world.in_reach(*rate) ? "yes" : "no", join(disputes, " "),
                   rate->formula ? rate->formula->kind : "", rate->today.substr(0, rate->today.find(';')),
                   rates::uncertainties(world, *rate).empty() ? "" : "yes"});
    }
    return table;
}

Exit run_rates_list(const Arguments& arguments) {
    const rates::WorldRates world = world_rates(arguments);
    const std::string format = arguments.choice("format");
    const rates::RateQuery query = rate_query(world, arguments);
    if (format == "json") {
        print(pretty_json(rates::list_json(world, query)));
    } else if (format == "jsonl") {
        for (const rates::Rate* rate : rates::choose_rates(world.table(), query)) {
            print(json_text(rates::rate_json(world, *rate, query)) + '\n');
        }
    } else {
        print(render_with_era(rates_table(world, query), format, world));
    }
    return Exit::fine;
}

}  // namespace

Command rates_list_command() {
    return {"rates list",
            "[PET|SKILL|BOSS...]",
            "List drop rates, one source a row",
            "heel rates list mining --level 85",
            with_rate_options({format_option({"table", "json", "jsonl", "csv", "markdown"})}),
            run_rates_list};
}

}  // namespace heel::cli
