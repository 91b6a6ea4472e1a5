#include "cache/builder.hpp"

#include "cache/container.hpp"
#include "cache/group.hpp"

namespace heel::cache {

disk::Containers CacheBuilder::containers(Compression compression) const {
    disk::Containers result;
    for (const auto& [archive, groups] : files_) {
        ReferenceTable table{.protocol = 7};
        for (const auto& [group, files] : groups) {
            const Bytes& container = result[{archive, group}] =
                pack_container(compression, join_files(files));
            table.groups.push_back({.id = group, .crc = crc32(container)});
            for (const auto& [id, bytes] : files) {
                table.groups.back().file_ids.push_back(id);
            }
        }
        result[{table_archive, archive}] = pack_container(compression, encode_reference_table(table));
    }
    return result;
}

}  // namespace heel::cache
