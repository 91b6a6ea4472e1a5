#include "cli/rate_options.hpp"

#include <cstdlib>

#include "cli/output.hpp"
#include "decoder/claims_file.hpp"
#include "rates/activities.hpp"
#include "service/world_file.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {

namespace {

/// A world file speaks for itself, so the environment does not overrule it.
std::string named_era(const Arguments& arguments) {
    if (const auto era = arguments.text("era")) {
        return era->empty() ? throw BadInput("--era needs a date or \"today\"") : *era;
    }
    const char* era = std::getenv("HEEL_ERA");
    return era != nullptr && !arguments.has("world") ? era : "";
}

}  // namespace

Option era_option() {
    return {"era", "DATE|today", "the rates of that day (default: $HEEL_ERA, or else 2017-07-17)"};
}

Option with_option() {
    return {"with", "NAME=VALUE", "an input, one of " + join(names_of<rates::Input>(), ", "), true};
}

std::vector<Option> with_rate_options(std::vector<Option> options) {
    options.insert(options.begin(),
                   {{"source", "SOURCE", "one of the pet's sources, such as teak"},
                    {"level", "N", "the base level, from 1 to 99"},
                    {"xp", "N", "the skill's XP, which gives the level and matters to the 200M rule"},
                    with_option(),
                    {"hp", "PERCENT", "for taming: how much of its HP the creature has left (default: 100)"},
                    {"item", "ITEM", "for taming: the item used"},
                    {"status", "STATUS", "for taming: sleep, freeze, poison, burn or paralysis"}});
    options.insert(options.end(), {era_option(), world_option(), data_option()});
    return options;
}

bool names_an_era(const Arguments& arguments) {
    return arguments.has("world") || !named_era(arguments).empty();
}

rates::WorldRates world_rates(const Arguments& arguments, std::string_view fallback) {
    return service::WorldFile::load(arguments.text("world"))
        .make_rates(data_files(arguments), names_an_era(arguments) ? named_era(arguments) : fallback);
}

Exit run_on_rates(const Arguments& arguments, Exit (*run)(const Arguments&, const rates::WorldRates&)) {
    try {
        return run(arguments, world_rates(arguments));
    } catch (const rates::NotYetReleased& error) {
        if (names_an_era(arguments)) {
            throw;
        }
        warn(fmt::format("{}, so this is answered from today's rates", error.what()));
        return run(arguments, world_rates(arguments, "today"));
    }
}

std::pair<std::string, std::string> split_setting(std::string_view option, std::string_view example,
                                                  const std::string& typed) {
    const std::vector<std::string> parts = split(typed, '=');
    if (parts.size() != 2) {
        fail("--{} is NAME=VALUE, such as {}, not {}", option, example, quote(typed));
    }
    return {parts[0], parts[1]};
}

rates::Parameters rate_parameters(const Arguments& arguments) {
    rates::Parameters parameters{{"pet", join(arguments.words(), " ")}};
    for (const char* option : {"source", "level", "xp", "hp", "item", "status", "count", "drops", "chance"}) {
        if (arguments.has(option)) {
            parameters[option] = join(arguments.texts(option), ",");
        }
    }
    for (const std::string& typed : arguments.texts("with")) {
        const auto setting = split_setting("with", "points=30000", typed);
        const rates::Input input = within("--with", [&] { return rates::input_called(setting.first); });
        if (!parameters.emplace(name_of(input), setting.second).second) {
            fail("--with gives {} twice", name_of(input));
        }
    }
    return parameters;
}

rates::RateQuery rate_query(const rates::WorldRates& world, const Arguments& arguments) {
    rates::RateQuery query = rates::read_rate_query(rate_parameters(arguments));
    if (!query.subject.empty() && world.table().select(query.subject).empty()) {
        for (const char* file : {"claims.yaml", "today/claims.yaml"}) {
            const decoder::Claims claims = decoder::read_claims(data_files(arguments).yaml(file));
            if (const decoder::PetForm form = claims.find(query.subject)) {
                query.subject = std::to_string(raw(form.pet->item));
                break;
            }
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
    if (const rates::Activity* activity = world.table().activities().find(typed, rates::Author::person);
        activity != nullptr && subject.rate != nullptr && subject.rate->source == activity->source &&
        !activity->counts.empty() && arguments.has("count") && subject.unit() == subject.rate->per) {
        warn(fmt::format("players count {} by the {}, but --count is of {}", activity->name, activity->counts,
                         plural(subject.unit())));
    }
    return subject;
}

}  // namespace heel::cli
