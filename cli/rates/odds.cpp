#include <fmt/core.h>

#include "cli/output/chart.hpp"
#include "cli/output/output.hpp"
#include "cli/rates/rate_options.hpp"
#include "cli/rates/rate_text.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

std::vector<std::vector<std::string>> drops_rows(const rates::OddsQuestion& question) {
    if (!question.drops) {
        return {};
    }
    const std::int64_t drops = *question.drops;
    const rates::Binomial binomial(question.rolls(), question.subject.chance);
    return {{"", fmt::format("exactly {}", grouped(drops)), binomial.exactly(drops).percent()},
            {"", fmt::format("fewer than {}", grouped(drops)), binomial.at_most(drops - 1).percent()},
            {"", fmt::format("more than {}", grouped(drops)), binomial.at_least(drops + 1).percent()}};
}

Exit run_rates_odds(const Arguments& arguments) {
    const rates::WorldRates world = world_rates(arguments);
    const std::string format = arguments.choice("format");
    const rates::Subject subject = rate_subject(world, arguments);
    const auto question = rates::OddsQuestion::read(world, rate_parameters(arguments));
    const rates::Curve curve = question.curve();
    const std::int64_t axis_end =
        std::max(curve.count_for({99, 100}).value_or(curve.count()), question.count.value_or(0));
    const Chart chart{subject.title(),      subject.counting.unit, curve, axis_end, question.count,
                      read_pace(arguments), era_sentence(world)};
    plot_if_asked(arguments, [&] { return svg_chart(chart); });
    if (format == "json") {
        print(pretty_json(with_hours(rates::odds_json(world, question), chart)));
        return Exit::fine;
    }
    Table origin;
    if (subject.rate != nullptr) {
        origin.add({"", "rate", rates::rate_text(world, *subject.rate, subject.query)});
        add_assumed_rows(origin, subject.counting.assumed);
        add_caveat_rows(origin, world, *subject.rate, subject.query);
        add_provenance_rows(origin, *subject.rate);
    }
    print(fmt::format("{}\n{}\n{}\nThe next {} is {}, whatever came before it.\n{}",
                      printable(subject.title()), origin.render(),
                      curve_text(chart, question.targets, drops_rows(question)), printable(subject.unit()),
                      subject.chance.text(), subject.rate != nullptr ? era_line(world) : ""));
    return Exit::fine;
}

}  // namespace

Command rates_odds_command() {
    return {"rates odds",
            "[RATE|PET...]",
            "Work out the exact odds of a drop\nRATE is such as 1/3000, 3000, 3k, 1 in 3000, 5/128 or 0.01.",
            "heel rates odds kraken --count 5000 --drops 2",
            with_rate_options(with_chart_options(
                {{"count", "N", "how many kills, raids, games or actions, as players count them"},
                 rolls_each_option(),
                 {"drops", "K", "also the odds of exactly, fewer and more than K drops"},
                 format_option({"table", "json"})})),
            run_rates_odds};
}

}  // namespace heel::cli
