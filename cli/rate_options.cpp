#include "cli/rate_options.hpp"

#include "cli/output.hpp"
#include "decoder/claims_file.hpp"
#include "service/world_file.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::cli {

std::vector<Option> with_rate_options(std::vector<Option> options) {
    options.insert(options.begin(),
                   {{"source", "SOURCE", "one of the pet's sources, such as teak"},
                    {"level", "N", "the base level, from 1 to 99"},
                    {"xp", "N", "the skill's XP, which gives the level and matters to the 200M rule"},
                    {"hp", "PERCENT", "for taming: how much of its HP the creature has left (default: 100)"},
                    {"item", "ITEM", "for taming: the item used"},
                    {"status", "STATUS", "for taming: sleep, freeze, poison, burn or paralysis"}});
    options.insert(options.end(), {world_option(), data_option()});
    return options;
}

rates::WorldRates world_rates(const Arguments& arguments) {
    return *service::WorldFile::load(arguments.text("world"))
                .make_rules(data_files(arguments))
                ->reports.rates;
}

rates::Parameters rate_parameters(const Arguments& arguments) {
    rates::Parameters parameters{{"pet", join(arguments.words(), " ")}};
    for (const char* option : {"source", "level", "xp", "hp", "item", "status", "count", "drops", "chance"}) {
        if (arguments.has(option)) {
            parameters[option] = join(arguments.texts(option), ",");
        }
    }
    return parameters;
}

rates::RateQuery rate_query(const rates::WorldRates& world, const Arguments& arguments) {
    rates::RateQuery query = rates::read_rate_query(rate_parameters(arguments));
    if (!query.subject.empty() && world.table().select(query.subject).empty()) {
        const decoder::Claims claims = decoder::read_claims(data_files(arguments).yaml("claims.yaml"));
        if (const decoder::PetForm form = claims.find(query.subject)) {
            query.subject = std::to_string(raw(form.pet->item));
        }
    }
    return query;
}

rates::Subject rate_subject(const rates::WorldRates& world, const Arguments& arguments) {
    const rates::Parameters parameters = rate_parameters(arguments);
    const rates::Subject subject = rates::read_subject(world, parameters);
    const std::string& typed = parameters.at("pet");
    if (const auto namesakes = world.table().select(typed);
        subject.rate == nullptr && parse_integer(typed) && !namesakes.empty()) {
        warn(fmt::format("{} is taken as {}; for the pet with that item id, type {}", typed,
                         subject.chance.text(), namesakes.front()->pet));
    }
    return subject;
}

std::string dated_keys(const std::vector<rates::Citation>& sources) {
    std::vector<std::string> parts(sources.size());
    std::ranges::transform(sources, parts.begin(), [](const rates::Citation& source) {
        return fmt::format("{} ({})", source.key, source.date.value_or("undated"));
    });
    return join(parts, ", ");
}

void add_provenance_rows(Table& table, const rates::Provenance& provenance) {
    constexpr std::array meanings{"era: from a source dated 2017 or before",
                                  "later: from sources dated after 2017, or undated",
                                  "unsourced: no figure was found, so the service refuses it as no_rate",
                                  "ours: this server's own figure"};
    table.add({"", "basis", meanings.at(raw(provenance.basis))});
    if (!provenance.sources.empty()) {
        table.add({"", "sources", dated_keys(provenance.sources)});
    }
    for (const rates::Dispute& dispute : provenance.disputed) {
        table.add({"", "disputed",
                   fmt::format("{} by {}{}{}", rates::rounded(dispute.value), dated_keys(dispute.sources),
                               dispute.note.empty() ? "" : ": ", dispute.note)});
    }
    if (!provenance.note.empty()) {
        table.add({"", "note", provenance.note});
    }
}

}  // namespace heel::cli
