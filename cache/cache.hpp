#pragma once

#include <map>
#include <mutex>

#include "cache/container.hpp"
#include "cache/group.hpp"
#include "cache/store.hpp"

namespace heel::cache {

/// A cache in any layout. Nothing is read until it is asked for, and no group is returned without its CRC
/// checked. A wrong path, or a group that is not there, is a BadInput. Corrupt or stale data is a
/// DamagedStore. Both name the cache, the archive and the group. Several threads may read at once.
class Cache {
public:
    explicit Cache(const std::filesystem::path& path);
    Cache(std::string name, std::unique_ptr<Store> store);

    const std::string& name() const { return name_; }
    const Store& store() const { return *store_; }
    /// "NAME: archive A, group G".
    std::string place(int archive, int group) const;

    /// Null if the archive has none.
    const ReferenceTable* table(int archive) const;
    /// Whether the reference table lists the group. In a player's cache it may still not be stored.
    bool lists(int archive, int group) const;

    bool holds(int archive, int group) const;

    /// The stored bytes, unchecked. Needs no reference table.
    Bytes stored(int archive, int group) const;
    /// The stored bytes, once they have matched the reference table's CRC.
    Bytes checked(int archive, int group) const;
    Bytes plain(int archive, int group) const;
    Group group(int archive, int group) const;

private:
    const GroupEntry& entry(int archive, int group) const;

    std::string name_;
    std::unique_ptr<Store> store_;
    mutable std::mutex mutex_;
    mutable std::map<int, std::optional<ReferenceTable>> tables_;
};

/// Throws DamagedStore unless the container matches the entry's CRC.
void check_crc(ByteView stored, const GroupEntry& entry);

}  // namespace heel::cache
