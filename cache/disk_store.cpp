#include <algorithm>
#include <mutex>
#include <set>

#include "cache/disk_layout.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"

namespace heel::cache::disk {
namespace {

constexpr int music_archive = 40;
constexpr std::string_view music_data_file = "main_file_cache.dat2m";

struct IndexEntry {
    std::size_t size = 0;
    std::uint32_t first_sector = 0;
};

/// Follows one group's sectors. It reads ahead, because they are mostly consecutive.
class SectorChain {
public:
    SectorChain(const Blob& data, int archive, int group) : data_(data), archive_(archive), group_(group) {}

    Bytes read(const IndexEntry& entry) {
        const std::size_t capacity = sector_bytes - sector_header_bytes(group_);
        Bytes content;
        content.reserve(std::min<std::uint64_t>(entry.size, data_.size()));
        std::uint32_t sector = entry.first_sector;
        // Each sector must carry the next part number, so a loop is caught at its first repeat.
        for (std::size_t part = 0; content.size() < entry.size; ++part) {
            if (sector == 0) {
                fail_as<DamagedStore>("the index states {} bytes, but the sectors end after {}", entry.size,
                                      content.size());
            }
            const std::size_t left = entry.size - content.size();
            const std::size_t wanted = std::min(capacity, left);
            ByteReader in(load(sector, sector_header_bytes(group_) + wanted, left / capacity + 1));
            sector = check_header(in, sector, part);
            const ByteView bytes = in.take(wanted);
            content.insert(content.end(), bytes.begin(), bytes.end());
        }
        return content;
    }

private:
    ByteView load(std::uint32_t sector, std::size_t length, std::size_t sectors_left) {
        constexpr std::size_t most_ahead = 64;
        const std::uint64_t offset = std::uint64_t{sector} * sector_bytes;
        if (offset < window_offset_ || offset + length > window_offset_ + window_.size()) {
            window_ = data_.read(offset, std::min(sectors_left, most_ahead) * sector_bytes);
            window_offset_ = offset;
        }
        if (offset + length > window_offset_ + window_.size()) {
            fail_as<DamagedStore>(
                "sector {} (offset {}) runs past the end of the data file, which is cut short", sector,
                offset);
        }
        return ByteView(window_).subspan(offset - window_offset_, length);
    }

    std::uint32_t check_header(ByteReader& in, std::uint32_t sector, std::size_t part) const {
        const std::int64_t found_group = has_wide_header(group_) ? in.u32() : in.u16();
        const std::size_t found_part = in.u16();
        const std::uint32_t next = in.u24();
        const int found_archive = in.u8();
        if (found_archive != archive_ || found_group != group_) {
            fail_as<DamagedStore>("sector {} (offset {}) belongs to archive {}, group {}", sector,
                                  sector * sector_bytes, found_archive, found_group);
        }
        if (found_part != part) {
            fail_as<DamagedStore>("expected part {} in sector {} (offset {}), found part {}{}", part, sector,
                                  sector * sector_bytes, found_part,
                                  found_part < part ? ": the sectors form a loop" : "");
        }
        return next;
    }

    const Blob& data_;
    int archive_;
    int group_;
    Bytes window_;
    std::uint64_t window_offset_ = 0;
};

class DiskStore final : public Store {
public:
    explicit DiskStore(std::unique_ptr<Folder> folder)
        : folder_(std::move(folder)),
          data_(folder_->open(std::string(data_file))),
          music_(folder_->open(std::string(music_data_file))) {
        if (!data_) {
            fail_as<DamagedStore>("{} is not a file", data_file);
        }
    }

    std::string layout() const override { return "disk" + folder_->packaging(); }

    std::vector<int> archives() const override {
        const std::vector<int> with_table = groups(table_archive);
        std::set<int> found(with_table.begin(), std::ranges::lower_bound(with_table, table_archive));
        for (const std::string& name : folder_->list("")) {
            const auto archive = name.starts_with(index_prefix)
                                     ? parse_integer(name.substr(index_prefix.size()))
                                     : std::nullopt;
            if (archive && *archive >= 0 && *archive < table_archive &&
                !groups(static_cast<int>(*archive)).empty()) {
                found.insert(static_cast<int>(*archive));
            }
        }
        return {found.begin(), found.end()};
    }

    std::vector<int> groups(int archive) const override {
        std::vector<int> stored;
        const Blob* file = index(archive);
        if (file == nullptr) {
            return stored;
        }
        if (file->size() > max_listed * index_entry_bytes) {
            fail_as<DamagedStore>("{}{} has more entries than the limit of {}", index_prefix, archive,
                                  max_listed);
        }
        const Bytes entries = file->read(0, file->size());
        ByteReader in(entries);
        for (int group = 0; in.remaining() >= index_entry_bytes; ++group) {
            if (read_entry(in)) {
                stored.push_back(group);
            }
        }
        return stored;
    }

    std::optional<Bytes> read(int archive, int group) const override {
        const Blob* file = index(archive);
        const Bytes bytes =
            file != nullptr ? file->read(group * index_entry_bytes, index_entry_bytes) : Bytes();
        ByteReader in(bytes);
        const auto entry = bytes.size() == index_entry_bytes ? read_entry(in) : std::nullopt;
        if (!entry) {
            return std::nullopt;
        }
        // Groups are read one at a time, because within a packed file two would evict each other's pages.
        const std::scoped_lock lock(mutex_);
        return SectorChain(archive == music_archive && music_ ? *music_ : *data_, archive, group)
            .read(*entry);
    }

private:
    static std::optional<IndexEntry> read_entry(ByteReader& in) {
        const IndexEntry entry{in.u24(), in.u24()};
        return entry.first_sector != 0 && entry.size != 0 ? std::optional(entry) : std::nullopt;
    }

    const Blob* index(int archive) const {
        const std::scoped_lock lock(mutex_);
        if (!indexes_.contains(archive)) {
            indexes_.emplace(archive, folder_->open(fmt::format("{}{}", index_prefix, archive)));
        }
        return indexes_.at(archive).get();
    }

    std::unique_ptr<Folder> folder_;
    std::unique_ptr<Blob> data_;
    std::unique_ptr<Blob> music_;
    mutable std::mutex mutex_;
    mutable std::map<int, std::unique_ptr<Blob>> indexes_;
};

}  // namespace

std::unique_ptr<Store> open(std::unique_ptr<Folder> folder) {
    return std::make_unique<DiskStore>(std::move(folder));
}

}  // namespace heel::cache::disk
