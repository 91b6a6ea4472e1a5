#include "decoder/catalogue.hpp"

#include <functional>

#include "support/parallel.hpp"
#include "support/sha256.hpp"

namespace heel::decoder {

Catalogue Catalogue::read(const cache::Cache& cache, std::optional<int> build) {
    std::optional<Definitions<Npc>> npcs;
    std::optional<Definitions<Item>> items;
    std::optional<Definitions<Enum>> enums;
    std::vector<Npc> followers;
    std::vector<Npc> house_npcs;
    std::vector<Enum> item_enums;

    const auto read_npcs = [&] {
        for (const cache::File& file : npcs.emplace(cache, build).files()) {
            if (Npc npc = npcs->decode(file); npc.follower || has_option(npc.options, "Pick-up")) {
                (npc.follower ? followers : house_npcs).push_back(std::move(npc));
            }
        }
    };
    const auto read_items = [&] { items.emplace(cache).check_all(); };
    const auto read_enums = [&] {
        for (const cache::File& file : enums.emplace(cache).files()) {
            if (Enum table = enums->decode(file); table.holds_items()) {
                item_enums.push_back(std::move(table));
            }
        }
    };
    const std::array<std::function<void()>, 3> jobs{read_npcs, read_items, read_enums};
    // All at once, even on two cores: they are of unequal size.
    parallel_for(
        jobs.size(), [&](std::size_t job) { jobs[job](); },
        available_cores() > 1 ? static_cast<unsigned>(jobs.size()) : 1);

    const std::optional<Enum> label = enums->find(0);
    return {cache.name(),          std::move(*npcs),
            std::move(*items),     std::move(*enums),
            std::move(followers),  std::move(house_npcs),
            std::move(item_enums), label && label->default_value == Value(std::string(synthetic_label))};
}

std::string Catalogue::fingerprint() const {
    cache::ByteWriter all;
    for (const auto files : {npcs.files(), items.files(), enums.files()}) {
        all.u32(std::ssize(files));
        for (const cache::File& file : files) {
            all.u32(file.id).u32(std::ssize(file.bytes)).append(file.bytes);
        }
    }
    return heel::fingerprint(cache::as_text(all.bytes()));
}

}  // namespace heel::decoder
