#include "cli/options.hpp"
#include "cli/output.hpp"
#include "service/world/memory_store.hpp"
#include "service/world/wire.hpp"
#include "service/world/world.hpp"
#include "service/world_file.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Exit run(const Arguments& arguments) {
    const auto file = service::WorldFile::load(arguments.text("world"));
    const std::unique_ptr<world::RuleSet> rules = file.make_rules(data_files(arguments));
    world::MemoryStore store;
    world::World world({file.name(), rates::Secret::from_seed(given_seed(arguments).value_or(0)), *rules},
                       store);

    LineReader lines(arguments.words()[0], world::limits::body_bytes);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (!trim(*line).empty()) {
            print(within(lines.place(),
                         [&] { return world::reply_json(world.tick(world::parse_tick(*line, *rules))); }) +
                  '\n');
            flush();  // the other end of a pipe may be waiting for it
        }
    }
    return Exit::fine;
}

}  // namespace

Command replay_command() {
    return {"replay",
            "TICKS.jsonl",
            "Play ticks from a file, with no database\nOne tick body a line goes in (- for standard input), "
            "and one reply a line comes out.",
            "heel replay examples/osrs/ticks.jsonl --world examples/osrs/world.yaml --seed 1",
            {world_option(), seed_option("the dice, the same as `serve --seed N` rolls (default: 0)"),
             data_option()},
            run};
}

}  // namespace heel::cli
