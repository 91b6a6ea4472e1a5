#pragma once

#include <optional>

#include "cache/bytes.hpp"

namespace heel::cache {

/// The archive whose groups are the other archives' reference tables.
inline constexpr int table_archive = 255;
/// The most groups, and the most files, that one archive may list.
inline constexpr std::size_t max_listed = std::size_t{1} << 20;

struct GroupEntry {
    int id = 0;
    std::uint32_t crc = 0;
    std::uint32_t version = 0;
    std::vector<int> file_ids;

    bool operator==(const GroupEntry&) const = default;
};

/// What one archive holds. Groups and their files are in rising order of id.
struct ReferenceTable {
    int protocol = 6;
    std::uint32_t version = 0;
    std::vector<GroupEntry> groups;

    const GroupEntry* find(int group) const;
    bool operator==(const ReferenceTable&) const = default;
};

ReferenceTable decode_reference_table(ByteView plain);
Bytes encode_reference_table(const ReferenceTable& table);

}  // namespace heel::cache
