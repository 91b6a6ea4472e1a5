#pragma once

#include "cache/folder.hpp"
#include "cache/store.hpp"

namespace heel::cache {

/// The number in a name such as "9.dat", if `suffix` follows it and it is written as a program would write
/// it.
std::optional<int> numbered(std::string_view name, std::string_view suffix);
/// The numbers that name a directory's entries, in rising order.
std::vector<int> numbered_entries(const Folder& folder, const std::string& directory,
                                  std::string_view suffix);

/// OpenRS2's flat files: ARCHIVE/GROUP.dat, each a container.
namespace openrs2 {
inline constexpr std::string_view suffix = ".dat";
std::string file_name(int archive, int group);
std::unique_ptr<Store> open(std::unique_ptr<Folder> folder);
}  // namespace openrs2

/// RuneLite's ARCHIVE.flatcache: lines of key=value, with each container in base64.
namespace runelite {
inline constexpr std::string_view suffix = ".flatcache";
inline constexpr std::size_t max_file_bytes = std::size_t{160} << 20;
std::unique_ptr<Store> open(std::unique_ptr<Folder> folder);
}  // namespace runelite

}  // namespace heel::cache
