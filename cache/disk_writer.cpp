#include <algorithm>

#include "cache/disk_layout.hpp"
#include "support/error.hpp"

namespace heel::cache::disk {
namespace {

std::int64_t next_free_sector(const Bytes& data) {
    return static_cast<std::int64_t>((data.size() + sector_bytes - 1) / sector_bytes);
}

void append_sectors(Bytes& data, int archive, int group, ByteView rest) {
    for (int part = 0; !rest.empty(); ++part) {
        const std::int64_t sector = next_free_sector(data);
        const ByteView bytes = rest.first(std::min(rest.size(), sector_bytes - sector_header_bytes(group)));
        rest = rest.subspan(bytes.size());
        ByteWriter out;
        has_wide_header(group) ? out.u32(group) : out.u16(group);
        out.u16(part).u24(rest.empty() ? 0 : sector + 1).u8(archive).append(bytes);
        data.resize(sector * sector_bytes);
        data.insert(data.end(), out.bytes().begin(), out.bytes().end());
    }
}

}  // namespace

std::map<std::string, Bytes> encode(const Containers& containers) {
    std::map<std::string, Bytes> files;
    Bytes& data = files[std::string(data_file)];
    data.resize(sector_bytes);  // sector 0 means "absent"
    for (const auto& [place, container] : containers) {
        const auto [archive, group] = place;
        ensure(container.size() <= 0xFFFFFF, "a container's size fits its index entry");
        ByteWriter entry;
        entry.u24(std::ssize(container)).u24(next_free_sector(data));
        Bytes& index = files[fmt::format("{}{}", index_prefix, archive)];
        index.resize(group * index_entry_bytes);
        index.insert(index.end(), entry.bytes().begin(), entry.bytes().end());
        append_sectors(data, archive, group, container);
    }
    return files;
}

}  // namespace heel::cache::disk
