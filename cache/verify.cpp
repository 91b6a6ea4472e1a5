#include "cache/verify.hpp"

#include "support/error.hpp"

namespace heel::cache {

std::vector<ArchiveHealth> verify(const Cache& cache) {
    std::vector<ArchiveHealth> report;
    for (const int archive : within(cache.name(), [&] { return cache.store().archives(); })) {
        ArchiveHealth& health = report.emplace_back(ArchiveHealth{.archive = archive});
        const auto noting_problems = [&](const auto& work) {
            try {
                work();
            } catch (const Error& error) {
                health.problems.emplace_back(error.what());
            }
        };
        const ReferenceTable* table = nullptr;
        std::vector<int> groups;
        noting_problems([&] {
            groups = within(cache.name(), [&] { return cache.store().groups(archive); });
            table = cache.table(archive);
        });
        health.listed = table != nullptr ? table->groups.size() : 0;
        health.stored = groups.size();
        for (const int group : groups) {
            if (table == nullptr || table->find(group) == nullptr) {
                ++health.unchecked;
                continue;
            }
            noting_problems([&] {
                cache.checked(archive, group);
                ++health.good;
            });
        }
    }
    return report;
}

}  // namespace heel::cache
