#include <cmath>

#include "cli/chart.hpp"
#include "cli/output.hpp"
#include "cli/rate_options.hpp"
#include "cli/rate_text.hpp"
#include "rates/experience.hpp"
#include "rates/plan.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

using namespace rates;

constexpr std::int64_t longest_path_xp = 10'000'000'000;

/// A level, or an amount of XP, as thousandths of XP. Up to 200 it is a level, unless it ends in "xp".
std::int64_t read_point(std::string_view what, const std::string& typed) {
    constexpr std::int64_t looks_like_a_level = 200;
    const bool marked = lower(typed).ends_with("xp");
    const std::int64_t number =
        parse_amount(what, typed.substr(0, typed.size() - (marked ? 2 : 0)), 0, longest_path_xp);
    if (marked || number > looks_like_a_level) {
        return number * xp_scale;
    }
    if (number < min_level || number > max_level) {
        fail("{}: level {} is not a level: they run from {} to {}. For that much XP, write {}xp", what,
             number, min_level, max_level, number);
    }
    return xp_for_level(static_cast<int>(number)) * xp_scale;
}

const Rate& find_source(const WorldRates& world, const Arguments& arguments, const std::string& source) {
    return choose_one_rate(world.table(), {join(arguments.words(), " "), source});
}

/// SOURCE[=XP][@FROM]
Method read_method(const WorldRates& world, const Arguments& arguments, const std::string& typed) {
    const std::vector<std::string> at = split(typed, '@');
    const std::vector<std::string> named = split(at[0], '=');
    if (at.size() > 2 || named.size() > 2) {
        fail("--method is SOURCE[=XP][@FROM], such as teak=85@35, not {}", quote(typed));
    }
    const Rate& rate = find_source(world, arguments, named[0]);
    if (rate.trigger != Trigger::yield) {
        fail("{} is not trained on; plan it with --rolls {}=COUNT", rate.source, rate.short_name());
    }
    const std::optional<std::string> xp = named.size() == 2 ? named[1] : arguments.text("xp-per-action");
    if (!xp && !rate.xp) {
        fail("no source gives the XP of {}, and heel does not guess; pass --xp-per-action, or --method {}=XP",
             rate.source, rate.short_name());
    }
    return {&rate,
            xp ? parse_amount("the XP per action", *xp, 1, max_xp * xp_scale, xp_scale)
               : std::llround(*rate.xp * xp_scale),
            at.size() == 2 ? read_point("--method", at[1]) : 0};
}

std::vector<Stage> training_stages(const WorldRates& world, const Arguments& arguments,
                                   const Inputs& inputs) {
    if (!arguments.has("to") || (arguments.has("source") && arguments.has("method"))) {
        fail("give --to with either --source or --method for a training path, or --rolls for flat sources");
    }
    std::vector<Method> methods;
    for (const std::string& typed : arguments.has("method")
                                        ? arguments.texts("method")
                                        : std::vector{arguments.text("source").value_or("")}) {
        methods.push_back(read_method(world, arguments, typed));
    }
    std::vector<Stage> stages =
        plan_training(world, methods, read_point("--from", arguments.text("from").value_or("1")),
                      read_point("--to", *arguments.text("to")), inputs);
    const auto early = std::ranges::find_if(
        stages, [](const Stage& stage) { return stage.level < stage.rate->required_level; });
    if (early != stages.end()) {
        warn(fmt::format("{} needs level {}, and this plan uses it at {}", early->rate->source,
                         *early->rate->required_level, *early->level));
    }
    return stages;
}

/// SOURCE=COUNT
Stage flat_stage(const WorldRates& world, const Arguments& arguments, const std::string& typed,
                 const Inputs& inputs) {
    const std::vector<std::string> parts = split(typed, '=');
    if (parts.size() != 2) {
        fail("--rolls is SOURCE=COUNT, such as chaos-fanatic=500, not {}", quote(typed));
    }
    const Rate& rate = find_source(world, arguments, parts[0]);
    if (rate.by_level) {
        fail("the rate of {} depends on the level; plan it with --from, --to and --method", rate.source);
    }
    return {&rate, std::nullopt, chance_of_a_roll(world, rate, {}, inputs).chance(),
            parse_amount("the count", parts[1], 1, max_one_in)};
}

/// One row for each run of one source.
std::string stages_text(const std::vector<Stage>& stages, const Curve& curve) {
    const auto span_text = [](double first, double last) {
        return first == last ? rounded(first) : fmt::format("{} to {}", rounded(first), rounded(last));
    };
    Table table({"source", "levels", "actions", "1 in", "chance so far", "basis", "sources"});
    std::int64_t so_far = 0;
    for (auto first = stages.begin(); first != stages.end();) {
        auto last = first;
        const std::int64_t before = so_far;
        for (auto stage = first; stage != stages.end() && stage->rate == first->rate; last = stage++) {
            so_far += stage->actions;
        }
        const Provenance& provenance = first->rate->provenance;
        table.add({first->rate->source, first->level ? span_text(*first->level, *last->level) : "",
                   grouped(so_far - before), span_text(first->chance.n(), last->chance.n()),
                   curve.dry(so_far).complement().percent(),
                   fmt::format("{}{}", boost::describe::enum_to_string(provenance.basis, ""),
                               provenance.disputed.empty() ? "" : ", disputed"),
                   dated_keys(provenance.sources)});
        first = last + 1;
    }
    return table.render();
}

std::vector<const Rate*> sources_of(const std::vector<Stage>& stages) {
    std::vector<const Rate*> sources;
    for (const Stage& stage : stages) {
        if (std::ranges::count(sources, stage.rate) == 0) {
            sources.push_back(stage.rate);
        }
    }
    return sources;
}

std::string caveats_text(const WorldRates& world, const std::vector<const Rate*>& sources,
                         const RateQuery& query) {
    std::string text;
    for (const Rate* rate : sources) {
        Table rows;
        add_caveat_rows(rows, world, *rate, query);
        text += rows.empty() ? "" : fmt::format("\n{}\n{}", rate->source, rows.render());
    }
    return text;
}

Exit run_rates_plan(const Arguments& arguments, const rates::WorldRates& world) {
    const std::string format = arguments.choice("format");
    const bool trains = !arguments.has("rolls") ||
                        std::ranges::any_of(std::array{"from", "to", "source", "method", "xp-per-action"},
                                            [&](const char* option) { return arguments.has(option); });
    const Parameters parameters = rate_parameters(arguments);
    const RateQuery query = read_rate_query(parameters);
    std::vector<Stage> stages =
        trains ? training_stages(world, arguments, query.inputs) : std::vector<Stage>();
    for (const std::string& typed : arguments.texts("rolls")) {
        stages.push_back(flat_stage(world, arguments, typed, query.inputs));
    }
    const std::vector<const Rate*> sources = sources_of(stages);
    check_inputs_are_taken(sources, query.inputs);
    const Curve curve = curve_of(stages);
    const std::int64_t position = read_count(parameters, "count").value_or(curve.rolls());
    const std::vector<Chance> targets = read_targets(parameters);
    if (position > curve.rolls()) {
        fail("--count is past the end of the plan, which has {}", counted(curve.rolls(), "action"));
    }
    const Chart chart{
        fmt::format("{} over {}", stages.front().rate->pet_name, counted(curve.rolls(), "action")), "action",
        curve, curve.rolls(), position};
    plot_if_asked(arguments, chart);
    print(format == "json" ? pretty_json(plan_json(world, stages, position, targets))
                           : fmt::format("{}\n\n{}{}\n{}", printable(chart.title), stages_text(stages, curve),
                                         caveats_text(world, sources, query), curve_text(chart, targets)));
    return Exit::fine;
}

}  // namespace

Command rates_plan_command() {
    return {"rates plan",
            "[PET...]",
            "Work out the odds over a training path, or over several flat sources",
            "heel rates plan beaver --from 15 --to 99 --method oak=37.5 --method teak=85@35",
            with_chart_options(
                {{"from", "LEVEL|XP", "such as 35, 1.5m or 50xp (default: level 1)"},
                 {"to", "LEVEL|XP", "where the path ends"},
                 {"source", "SOURCE", "the one method of the whole path"},
                 {"xp-per-action", "XP", "for a method that gives none"},
                 {"method", "SOURCE[=XP][@FROM]", "one of several in turn, from that level or XP", true},
                 {"rolls", "SOURCE=COUNT", "so many rolls of a flat source, such as a boss", true},
                 {"count", "N", "how many actions you have done (default: all)"},
                 with_option(),
                 format_option({"table", "json"}),
                 era_option(),
                 world_option(),
                 data_option()}),
            [](const Arguments& arguments) { return run_on_rates(arguments, run_rates_plan); }};
}

}  // namespace heel::cli
