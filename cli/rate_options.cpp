#include "cli/rate_options.hpp"

#include "service/world_file.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::cli {

std::vector<Option> with_rate_options(std::vector<Option> options) {
    options.insert(options.begin(), {{"source", "SOURCE", "one of the pet's sources, such as teak"},
                                     {"level", "N", "the base level, from 1 to 99"},
                                     {"xp", "N", "the skill's XP, for a world with the 200M rule"}});
    options.insert(options.end(), {world_option(), data_option()});
    return options;
}

rates::WorldRates world_rates(const Arguments& arguments) {
    return service::WorldFile::load(arguments.text("world")).make_rates(data_files(arguments));
}

rates::RateQuery rate_query(const Arguments& arguments) {
    rates::RateQuery query{join(arguments.words(), " "), arguments.text("source").value_or("")};
    const auto level = arguments.integer("level", rates::min_level, rates::max_level);
    const auto xp = arguments.integer("xp", 0, rates::max_xp);
    if (xp && !level) {
        fail("--xp needs --level");
    }
    if (level) {
        query.skiller = {static_cast<int>(*level), xp.value_or(0)};
    }
    return query;
}

}  // namespace heel::cli
