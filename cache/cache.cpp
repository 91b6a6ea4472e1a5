#include "cache/cache.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace heel::cache {

Cache::Cache(const std::filesystem::path& path)
    : Cache(path.string(), within(path.string(), [&] { return open_store(path); })) {}

Cache::Cache(std::string name, std::unique_ptr<Store> store)
    : name_(std::move(name)), store_(std::move(store)) {}

std::string Cache::place(int archive, int group) const {
    return fmt::format("{}: archive {}, group {}", name_, archive, group);
}

const ReferenceTable* Cache::table(int archive) const {
    const std::scoped_lock lock(mutex_);
    if (!tables_.contains(archive)) {
        tables_.emplace(archive, within(name_, [&] { return store_->reference_table(archive); }));
    }
    const auto& found = tables_.at(archive);
    return found ? &*found : nullptr;
}

bool Cache::lists(int archive, int group) const {
    const ReferenceTable* found = table(archive);
    return found != nullptr && found->find(group) != nullptr;
}

bool Cache::holds(int archive, int group) const {
    return std::ranges::binary_search(within(name_, [&] { return store_->groups(archive); }), group);
}

const GroupEntry& Cache::entry(int archive, int group) const {
    if (table(archive) == nullptr) {
        fail_as<BadInput>("{}: the archive's reference table (archive {}, group {}) is not stored",
                          place(archive, group), table_archive, archive);
    }
    if (!lists(archive, group)) {
        fail_as<BadInput>("{}: the reference table lists no such group", place(archive, group));
    }
    return *table(archive)->find(group);
}

Bytes Cache::stored(int archive, int group) const {
    return within(place(archive, group), [&] {
        std::optional<Bytes> bytes = store_->read(archive, group);
        if (!bytes) {
            fail_as<BadInput>("not stored; a player's cache holds only what the client has downloaded");
        }
        return std::move(*bytes);
    });
}

Bytes Cache::checked(int archive, int group) const {
    if (archive == table_archive) {
        return stored(archive, group);  // A cache holds no CRC of its reference tables.
    }
    const GroupEntry& listed = entry(archive, group);
    Bytes bytes = stored(archive, group);
    within(place(archive, group), [&] { check_crc(bytes, listed); });
    return bytes;
}

Bytes Cache::plain(int archive, int group) const {
    const Bytes bytes = checked(archive, group);
    return within(place(archive, group), [&] { return Container(bytes).unpack(); });
}

Group Cache::group(int archive, int group) const {
    const GroupEntry& listed = entry(archive, group);
    Bytes bytes = plain(archive, group);
    return within(place(archive, group), [&] { return Group(std::move(bytes), listed.file_ids); });
}

void check_crc(ByteView stored, const GroupEntry& entry) {
    const std::uint32_t found = crc32(Container(stored).without_trailer());
    if (found != entry.crc) {
        fail_as<DamagedStore>(
            "expected CRC {:08x}, found {:08x}: the group is corrupt or of another revision", entry.crc,
            found);
    }
}

}  // namespace heel::cache
