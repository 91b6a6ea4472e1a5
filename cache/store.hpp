#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "cache/reference_table.hpp"

namespace heel::cache {

/// One layout's way from (archive, group) to stored bytes. Safe to read from several threads.
class Store {
public:
    virtual ~Store() = default;

    virtual std::string layout() const = 0;
    /// The archives that have a reference table or any group, in rising order.
    virtual std::vector<int> archives() const = 0;
    /// The groups that are stored, whatever the reference table lists, in rising order.
    virtual std::vector<int> groups(int archive) const = 0;
    /// A container, or nothing if the group is not stored.
    virtual std::optional<Bytes> read(int archive, int group) const = 0;
    /// Reads the container (255, archive), unless the layout keeps its tables elsewhere.
    virtual std::optional<ReferenceTable> reference_table(int archive) const;
};

/// Whether `open_store` is worth trying: it is a folder, a packed file, or one of a cache's own files.
bool may_be_cache(const std::filesystem::path& path);
/// Recognises the layout by content. The cache may be up to three levels below `path`.
std::unique_ptr<Store> open_store(const std::filesystem::path& path);

}  // namespace heel::cache
