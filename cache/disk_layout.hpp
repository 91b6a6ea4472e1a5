#pragma once

#include <map>

#include "cache/folder.hpp"
#include "cache/store.hpp"

/// The game client's own layout: one file of chained sectors, and an index file for each archive.
namespace heel::cache::disk {

inline constexpr std::string_view data_file = "main_file_cache.dat2";
inline constexpr std::string_view index_prefix = "main_file_cache.idx";
inline constexpr std::size_t sector_bytes = 520;
inline constexpr std::size_t index_entry_bytes = 6;

/// A sector's header is two bytes longer when the group's id does not fit a u16.
constexpr bool has_wide_header(int group) {
    return group > 0xFFFF;
}

constexpr std::size_t sector_header_bytes(int group) {
    return has_wide_header(group) ? 10 : 8;
}

std::unique_ptr<Store> open(std::unique_ptr<Folder> folder);

/// Containers by (archive, group).
using Containers = std::map<std::pair<int, int>, Bytes>;

/// The layout's files, by name.
std::map<std::string, Bytes> encode(const Containers& containers);

}  // namespace heel::cache::disk
