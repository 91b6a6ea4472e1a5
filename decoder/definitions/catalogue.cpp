#include "decoder/definitions/catalogue.hpp"

#include <algorithm>
#include <functional>

#include "support/parallel.hpp"
#include "support/sha256.hpp"

namespace heel::decoder {

Catalogue Catalogue::read(const cache::Cache& cache, std::optional<int> build, const ReadOptions& options) {
    std::optional<Definitions<Npc>> npcs;
    std::optional<Definitions<Item>> items;
    std::optional<Definitions<Enum>> enums;
    std::vector<Npc> followers;
    std::vector<Npc> house_npcs;
    std::vector<Enum> item_enums;
    std::vector<std::pair<int, std::string>> item_names;
    std::vector<Unreadable> unreadable_npcs;
    std::vector<Unreadable> unreadable_items;
    std::vector<Unreadable> unreadable_enums;
    bool synthetic = false;

    const auto read_npcs = [&] {
        unreadable_npcs = npcs.emplace(cache, build, options).read_all([&](Npc& npc) {
            if (npc.follower || has_option(npc.options, "Pick-up")) {
                (npc.follower ? followers : house_npcs).push_back(std::move(npc));
            }
        });
        npcs->skip_or_fail(unreadable_npcs, "any NPC may be a pet's follower or twin");
    };
    const auto read_items = [&] {
        item_names.reserve(items.emplace(cache, std::nullopt, options).size());
        unreadable_items = items->read_all([&](Item& item) {
            if (item.name) {
                item_names.emplace_back(item.id, std::move(*item.name));
            }
        });
    };
    const auto read_enums = [&] {
        unreadable_enums = enums.emplace(cache, std::nullopt, options).read_all([&](Enum& table) {
            synthetic =
                synthetic || (table.id == 0 && table.default_value == Value(std::string(synthetic_label)));
            if (table.holds_items()) {
                item_enums.push_back(std::move(table));
            }
        });
    };
    const std::array<std::function<void()>, 3> jobs{read_items, read_npcs, read_enums};
    // The groups are of unequal size, so all three run at once even on two cores, the largest first.
    parallel_for(
        jobs.size(), [&](std::size_t job) { jobs[job](); },
        spare_cores() > 1 ? static_cast<unsigned>(jobs.size()) : 1);

    return {cache.name(),
            std::move(*npcs),
            std::move(*items),
            std::move(*enums),
            std::move(followers),
            std::move(house_npcs),
            std::move(item_enums),
            synthetic,
            std::move(item_names),
            std::move(unreadable_npcs),
            std::move(unreadable_items),
            std::move(unreadable_enums)};
}

std::vector<std::string> Catalogue::warnings() const {
    std::vector<std::string> lines = npcs.warnings(unreadable_npcs);
    std::ranges::move(items.warnings(unreadable_items), std::back_inserter(lines));
    std::ranges::move(enums.warnings(unreadable_enums), std::back_inserter(lines));
    return lines;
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
