#pragma once

#include <map>
#include <optional>

#include "cache/bytes.hpp"

namespace heel::cache {

struct File {
    int id;
    ByteView bytes;
};

/// The files of one unpacked group, in rising order of id.
class Group {
public:
    Group() = default;
    Group(Bytes plain, std::span<const int> file_ids);
    // Moved but never copied, since the files are views into the content.
    Group(Group&&) = default;
    Group& operator=(Group&&) = default;

    std::span<const File> files() const { return files_; }
    std::optional<ByteView> find(int id) const;

private:
    Bytes content_;
    std::vector<File> files_;
};

/// The plain content of a group of these files, in one stripe.
Bytes join_files(const std::map<int, Bytes>& files);

}  // namespace heel::cache
