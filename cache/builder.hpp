#pragma once

#include "cache/compression.hpp"
#include "cache/disk_layout.hpp"

namespace heel::cache {

/// Puts files together into groups and reference tables: the reverse of Cache.
class CacheBuilder {
public:
    void put(int archive, int group, int file, Bytes bytes) {
        files_[archive][group][file] = std::move(bytes);
    }

    /// Every group, and every reference table under archive 255.
    disk::Containers containers(Compression compression = Compression::gzip) const;

private:
    std::map<int, std::map<int, std::map<int, Bytes>>> files_;
};

}  // namespace heel::cache
