#include "cli/rates/rate_options.hpp"

#include <cstdlib>

#include "cli/output/output.hpp"
#include "decoder/claims/claims_file.hpp"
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
        return era->empty() ? throw BadInput(R"(--era needs a date, "today" or "classic")") : *era;
    }
    const char* era = std::getenv("HEEL_ERA");
    return era != nullptr && !arguments.has("world") ? era : "";
}

}  // namespace

Option era_option() {
    return {"era", "DATE|classic",
            "the rates of that day, or of the classic world (default: $HEEL_ERA, or else today)"};
}

Option with_option() {
    return {"with", "NAME=VALUE", "an input, one of " + join(names_of<rates::Input>(), ", "), true};
}

Option rolls_each_option() {
    return {"rolls-each", "N", "how many rolls one game gives, where players count games"};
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

rates::WorldRates world_rates(const Arguments& arguments) {
    return service::WorldFile::load(arguments.text("world"))
        .make_rates(data_files(arguments), named_era(arguments));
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
    if (const std::optional<std::string> each = arguments.text("rolls-each")) {
        parameters["rolls_each"] = *each;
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
    return subject;
}

}  // namespace heel::cli
