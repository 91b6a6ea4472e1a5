// Usage: bench_grow_cache CACHE TIMES DIR
// Writes a cache with each NPC, item and enum that many times over, under further ids.
#include "cache/builder.hpp"
#include "decoder/definitions/definitions.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace heel {
namespace {

void grow(const std::filesystem::path& from, int times, const std::filesystem::path& to) {
    using namespace decoder;
    const cache::Cache source(from);
    cache::CacheBuilder builder;
    for (const int group : {Enum::group, Npc::group, Item::group}) {
        const cache::Group original = source.group(config_archive, group);
        const int stride = original.files().back().id + 1;
        for (int copy = 0; copy < times; ++copy) {
            for (const cache::File& file : original.files()) {
                builder.put(config_archive, group, file.id + copy * stride,
                            {file.bytes.begin(), file.bytes.end()});
            }
        }
    }
    std::filesystem::create_directories(to);
    for (const auto& [name, bytes] : cache::disk::encode(builder.containers(cache::Compression::bzip2))) {
        write_atomically(to / name, cache::as_text(bytes));
    }
}

}  // namespace
}  // namespace heel

int main(int count, char** words) try {
    heel::ensure(count == 4, "usage: bench_grow_cache CACHE TIMES DIR");
    heel::grow(words[1], std::stoi(words[2]), words[3]);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
