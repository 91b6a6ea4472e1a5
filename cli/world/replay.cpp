#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "service/host/playback.hpp"
#include "service/world_file.hpp"
#include "support/line_reader.hpp"
#include "support/phrases.hpp"

namespace heel::cli {
namespace {

void report(const host::UnknownKills& kills) {
    std::vector<std::string> parts;
    parts.reserve(kills.by_npc.size() + 1);
    for (const auto& [npc, count] : kills.by_npc) {
        parts.push_back(fmt::format("{} ({})", raw(npc), counted(count, "kill")));
    }
    if (kills.others > 0) {
        parts.push_back(fmt::format("others ({})", counted(kills.others, "kill")));
    }
    if (!parts.empty()) {
        warn("these NPCs were killed, and drop no pet in this world: " + listed(parts));
    }
}

Exit run_replay(const Arguments& arguments) {
    const auto file = service::WorldFile::load(arguments.text("world"));
    const auto secret = rates::Secret::from_seed(given_seed(arguments).value_or(0));
    const DataFiles data = data_files(arguments);
    file.check_rules(data);
    bool has_rules = false;
    const auto make_rules = [&](std::string_view recorded_era) {
        auto rules = file.make_rules(data, recorded_era);
        std::ranges::for_each(rules->reports.warnings, warn);
        has_rules = true;
        return rules;
    };
    host::Playback playback(file.config(nullptr, secret), make_rules);

    // A recorded line may hold a whole world besides its body.
    LineReader lines(arguments.words()[0], 8 * world::limits::body_bytes);
    std::set<std::string> warned;
    const auto warn_once = [&](const std::string& warning) {
        if (warned.insert(warning).second) {
            warn(fmt::format("{}: {}", lines.place(), warning));
        }
    };
    Exit status = Exit::fine;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (is_json_comment(*line)) {
            continue;
        }
        const std::string reply = within(lines.place(), [&] { return playback.play(*line, warn_once); });
        print(reply + '\n');
        flush();  // the other end of a pipe may be waiting for it
        if (status == Exit::fine && playback.contradicts(reply)) {
            warn(
                fmt::format("{}: this is not the reply that was served, and later ones may not be; give the "
                            "--world and --data that it was served with",
                            lines.place()));
            status = Exit::finding;
        }
    }
    if (!has_rules) {
        make_rules("");  // an empty file still shows the world's warnings
    }
    report(playback.unknown_kills());
    return status;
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
            run_replay};
}

}  // namespace heel::cli
