// A game server's use of each of heel's libraries, with no PostgreSQL and no HTTP. Usage: game CACHE
#include <iostream>

#include <heel/cache/cache.hpp>
#include <heel/decoder/revision.hpp>
#include <heel/priv/built_in.hpp>
#include <heel/rates/binomial.hpp>
#include <heel/rates/world_rates.hpp>
#include <heel/service/embedded_world.hpp>
#include <heel/service/world/memory_store.hpp>

namespace {

void read_the_cache(const char* path) {
    const heel::cache::Cache cache(path);
    std::cout << "The cache defines " << cache.group(2, 9).files().size() << " NPCs.\n";

    const heel::decoder::Claims claims = heel::decoder::Revision::read(path).claims;
    if (const heel::decoder::PetForm beaver = claims.find("beaver"); beaver && beaver.form->follower) {
        std::cout << "The Beaver follows as NPC " << heel::raw(*beaver.form->follower) << ".\n";
    }
}

void work_out_a_rate() {
    using namespace heel::rates;
    const WorldRates rates(RateTable::load(heel::DataFiles(heel::priv::built_in())));
    const Chance chance = rates.chance(*rates.table().find("woodcutting/teak"), {.level = 99});
    std::cout << "It is " << chance.text() << " from teak, so "
              << Binomial(100'000, chance).at_least(1).percent() << " in 100,000 logs.\n";
}

/// Returns what the game keeps, in the same write as its players' saves.
std::string first_boot() {
    heel::world::MemoryStore store;
    heel::service::EmbeddedWorld world(store);
    std::cout << world.tick(R"({"run": "boot-1", "tick": 1,
        "players": [{"account": "ada", "x": 3200, "y": 3200, "plane": 0, "free_slots": 5, "coins": 0}],
        "requests": [{"id": 1, "account": "ada", "type": "login", "applied": 0},
                     {"id": 2, "account": "ada", "type": "grant", "pet": "beaver"}]})")
              << '\n';
    std::string saved = store.save();
    std::cout << "It saves " << saved << '\n';
    return saved;
}

void second_boot(const std::string& saved) {
    auto store = heel::world::MemoryStore::from_save(saved);
    heel::service::EmbeddedWorld world(store);
    world.tick(
        R"({"run": "boot-2", "tick": 1, "requests": [{"id": 1, "account": "ada", "type": "login", "applied": 2}]})");
    std::cout << "After a reboot, Ada has " << heel::json_text(world.account("ada").value().at("pets"))
              << ".\n";
}

}  // namespace

int main(int count, char** words) try {
    if (count != 2) {
        std::cerr << "Usage: game CACHE\n";
        return 2;
    }
    read_the_cache(words[1]);
    work_out_a_rate();
    second_boot(first_boot());
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
