#include "priv/built_in.hpp"
#include "service/wire/tick.hpp"
#include "service/world/memory_store.hpp"
#include "service/world_file.hpp"
#include "support/text.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/harness/paths.hpp"

namespace heel::fuzz {
namespace {

const world::WorldConfig& example_world(std::size_t choice) {
    static const std::vector<world::WorldConfig> worlds = [] {
        std::vector<world::WorldConfig> all;
        for (const char* name : {"osrs", "shop", "minis", "taming", "absence", "today"}) {
            const auto file =
                service::WorldFile::load(test::source_path(fmt::format("examples/{}/world.yaml", name)));
            all.push_back(
                file.config(file.make_rules(DataFiles(priv::built_in())), rates::Secret::from_seed(1)));
        }
        return all;
    }();
    return worlds[choice % worlds.size()];
}

/// A tick that has been read may be out of turn, but may not fail otherwise. The kernel would contain a
/// fault, so each counts as a failure.
void play(world::World& world, const world::TickInput& input) {
    try {
        const world::TickReply& reply = world.tick(input);
        parse_json(wire::reply_json(reply));
        if (!reply.counts.faults.empty()) {
            fail("{}", reply.counts.faults.front().text());
        }
    } catch (const world::TickConflict&) {
        return;
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

}  // namespace

/// The first byte picks a world. Then each line is a tick's body, or if it is empty, a restart.
void try_input(cache::ByteView input) {
    if (input.empty()) {
        return;
    }
    const world::WorldConfig& config = example_world(input.front());
    world::MemoryStore store;
    std::optional<world::World> world(std::in_place, config, store);
    for (const std::string& line : split(cache::as_text(input.subspan(1)), '\n')) {
        if (!line.empty()) {
            ignoring_errors([&] { play(*world, wire::parse_tick(parse_json(line), *world)); });
            continue;
        }
        try {
            world.emplace(config, store = world::MemoryStore::from_save(store.save()));
        } catch (const Error& error) {
            throw std::logic_error(error.what());
        }
    }
}

}  // namespace heel::fuzz
