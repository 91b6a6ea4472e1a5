#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "cache/bytes.hpp"

namespace heel::cache {

/// The bytes of one file, wherever it lives. Safe to read from several threads.
class Blob {
public:
    virtual ~Blob() = default;

    virtual std::uint64_t size() const = 0;
    /// Up to `count` bytes; fewer only at the end.
    virtual Bytes read(std::uint64_t offset, std::size_t count) const = 0;

protected:
    std::size_t available(std::uint64_t offset, std::size_t count) const {
        return std::min<std::uint64_t>(count, size() - std::min(offset, size()));
    }
};

/// The files of a cache, so that a layout reads the same from a directory and from inside a packed file.
class Folder {
public:
    virtual ~Folder() = default;

    /// What stands directly in `directory`, which is "" for the folder itself. Empty if there is no such
    /// directory.
    virtual std::vector<std::string> list(const std::string& directory) const = 0;
    /// Null if there is no such file.
    virtual std::unique_ptr<Blob> open(const std::string& name) const = 0;
    virtual std::unique_ptr<Folder> enter(const std::string& directory) const = 0;
    /// What to add to a layout's name, such as ", in a zip".
    virtual std::string packaging() const { return ""; }
};

std::unique_ptr<Folder> open_directory(const std::filesystem::path& path);
/// A zip, tar or tar.gz.
std::unique_ptr<Folder> open_packed_file(const std::filesystem::path& path);

}  // namespace heel::cache
