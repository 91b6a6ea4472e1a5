#include "priv/built_in.hpp"
#include "service/world/memory_store.hpp"
#include "service/world/wire.hpp"
#include "service/world/world.hpp"
#include "service/world_file.hpp"
#include "support/text.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/harness/paths.hpp"

namespace heel::fuzz {
namespace {

const world::Constants& example_world(std::size_t choice) {
    static const std::vector<world::Constants> worlds = [] {
        std::vector<world::Constants> all;
        for (const char* name : {"osrs", "shop", "minis", "taming", "absence"}) {
            const auto file =
                service::WorldFile::load(test::source_path(fmt::format("examples/{}/world.yaml", name)));
            all.push_back(
                file.constants(file.make_rules(DataFiles(priv::built_in())), rates::Secret::from_seed(1)));
        }
        return all;
    }();
    return worlds[choice % worlds.size()];
}

/// A tick that has been read may be out of turn, but may not fail otherwise: the game would resend it for
/// ever.
void play(world::World& world, const world::TickInput& input) {
    try {
        parse_json(world::reply_json(world.tick(input)));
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
    const world::Constants& constants = example_world(input.front());
    world::MemoryStore store;
    std::optional<world::World> world(std::in_place, constants, store);
    for (const std::string& line : split(cache::as_text(input.subspan(1)), '\n')) {
        if (!line.empty()) {
            ignoring_errors([&] { play(*world, world::parse_tick(parse_json(line), world->rules())); });
            continue;
        }
        try {
            world.emplace(constants, store = world::MemoryStore::from_save(store.save()));
        } catch (const Error& error) {
            throw std::logic_error(error.what());
        }
    }
}

}  // namespace heel::fuzz
