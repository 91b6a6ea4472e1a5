// A zip or tar.gz as a Folder, through libarchive. Nothing is unpacked to disk.
//
// Such a file can only be read from its start. So its entries are laid end to end, in the order in which a
// cache is read, and kept in memory a few pages at a time: one pass over the file serves many reads.
#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <mutex>

#include <archive.h>
#include <archive_entry.h>

#include "cache/folder.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::cache {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t page_bytes = std::size_t{8} << 20;
constexpr std::size_t pages_a_pass = 4;
constexpr std::size_t pages_kept = 8;

constexpr std::size_t max_entries = 400'000;
constexpr std::size_t max_name_bytes = 400;
/// A cache is compressed already, so a file that grows more than this is a bomb.
constexpr std::uint64_t max_growth = 20;
constexpr std::uint64_t free_bytes = std::uint64_t{64} << 20;
/// Passes over one file are limited, so that scattered sectors cannot keep a reader busy for hours.
constexpr std::uint64_t spare_passes = 32;

/// One pass over the file.
class Pass {
public:
    explicit Pass(const fs::path& path)
        : handle_(archive_read_new(), archive_read_free),
          limit_(free_bytes + max_growth * fs::file_size(path)) {
        archive_read_support_filter_gzip(handle_.get());
        archive_read_support_format_zip_seekable(handle_.get());
        archive_read_support_format_tar(handle_.get());
        check(archive_read_open_filename(handle_.get(), path.c_str(), 1 << 16));
    }

    /// Returns null after the last entry.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        if (check(archive_read_next_header(handle_.get(), &entry)) == ARCHIVE_EOF) {
            return nullptr;
        }
        stated_ += std::min<std::uint64_t>(archive_entry_size(entry), limit_ + 1);
        if (std::max<std::uint64_t>(stated_, archive_filter_bytes(handle_.get(), 0)) > limit_) {
            fail_as<DamagedStore>("it unpacks to more than the limit of {} MiB plus {} times its own size",
                                  free_bytes >> 20, max_growth);
        }
        return entry;
    }

    void read(std::span<std::uint8_t> into) {
        while (!into.empty()) {
            const la_ssize_t count = archive_read_data(handle_.get(), into.data(), into.size());
            if (count <= 0) {
                fail_broken();
            }
            into = into.subspan(count);
        }
    }

    std::string kind() const {
        return (archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP ? "zip"
                                                                                                : "tar";
    }

private:
    int check(int status) const {
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) {
            fail_broken();
        }
        return status;
    }

    [[noreturn]] void fail_broken() const {
        const char* cause = archive_error_string(handle_.get());
        fail_as<DamagedStore>("not a whole zip or tar.gz file: {}",
                              cause != nullptr ? cause : "an entry is cut short");
    }

    std::unique_ptr<archive, int (*)(archive*)> handle_;
    std::uint64_t limit_;
    std::uint64_t stated_ = 0;
};

struct Entry {
    std::uint64_t size = 0;
    /// This is its offset when all entries are laid end to end.
    std::uint64_t start = 0;
};

class PackedFile {
public:
    explicit PackedFile(fs::path path) : path_(std::move(path)) {
        Pass pass(path_);
        while (archive_entry* header = pass.next()) {
            kind_ = pass.kind();
            const char* name = archive_entry_pathname(header);
            const bool usable = name != nullptr && archive_entry_filetype(header) == AE_IFREG &&
                                std::string_view(name).size() <= max_name_bytes;
            const auto size = static_cast<std::uint64_t>(archive_entry_size(header));
            const auto added = usable ? entries_.try_emplace(normal_name(name), Entry{size})
                                      : std::pair(entries_.end(), false);
            in_file_order_.push_back(added.second ? &added.first->second : nullptr);
            if (usable && !added.second) {
                fail_as<DamagedStore>("it holds {} twice", quote(name));
            }
            if (in_file_order_.size() > max_entries) {
                fail_as<DamagedStore>("it has more entries than the limit of {}", max_entries);
            }
        }
        lay_out();
    }

    const std::string& kind() const { return kind_; }
    const std::map<std::string, Entry>& entries() const { return entries_; }

    Bytes read(std::uint64_t start, std::size_t count) {
        const std::scoped_lock lock(mutex_);
        Bytes bytes;
        bytes.reserve(count);
        while (bytes.size() < count) {
            const std::uint64_t at = start + bytes.size();
            const ByteView rest = ByteView(page(at / page_bytes)).subspan(at % page_bytes);
            bytes.insert(
                bytes.end(), rest.begin(),
                rest.begin() + static_cast<std::ptrdiff_t>(std::min(rest.size(), count - bytes.size())));
        }
        return bytes;
    }

private:
    struct Page {
        std::uint64_t number;
        Bytes bytes;
    };

    static std::string normal_name(std::string name) {
        std::ranges::replace(name, '\\', '/');
        return fs::path(name).lexically_normal().relative_path();
    }

    /// Groups are read in rising order, so shorter names come first: 9.dat belongs before 10.dat.
    void lay_out() {
        std::vector<std::pair<const std::string, Entry>*> order;
        order.reserve(entries_.size());
        for (auto& entry : entries_) {
            order.push_back(&entry);
        }
        std::ranges::sort(order, {}, [](const auto* entry) {
            const std::string_view name = entry->first;
            const std::size_t slash = name.rfind('/') + 1;
            return std::tuple(slash, name.substr(0, slash), name.size(), name);
        });
        for (auto* entry : order) {
            entry->second.start = std::exchange(total_, total_ + entry->second.size);
        }
    }

    const Bytes& page(std::uint64_t number) {
        if (std::ranges::find(pages_, number, &Page::number) == pages_.end()) {
            load_pages(number);
        }
        pages_.splice(pages_.begin(), pages_, std::ranges::find(pages_, number, &Page::number));
        return pages_.front().bytes;
    }

    /// A pass over the file is slow, so it also loads the next few pages, wrapping round at the end.
    void load_pages(std::uint64_t first) {
        const std::uint64_t page_count = (total_ + page_bytes - 1) / page_bytes;
        if (++passes_ > spare_passes + 2 * page_count) {
            fail_as<BadInput>("its sectors are too scattered to read in place; unpack the file first");
        }
        pages_.resize(std::min(pages_.size(), pages_kept - pages_a_pass));
        std::list<Page> wanted;
        for (std::uint64_t i = 0; i < std::min<std::uint64_t>(pages_a_pass, page_count); ++i) {
            const std::uint64_t number = (first + i) % page_count;
            if (std::ranges::find(pages_, number, &Page::number) == pages_.end()) {
                wanted.push_back(
                    {number, Bytes(std::min<std::uint64_t>(page_bytes, total_ - number * page_bytes))});
            }
        }
        wanted.sort([](const Page& a, const Page& b) { return a.number < b.number; });
        Pass pass(path_);
        for (const Entry* entry : in_file_order_) {
            if (pass.next() == nullptr) {
                fail_as<DamagedStore>("it changed while it was being read");
            }
            if (entry != nullptr) {
                fill(wanted, *entry, pass);
            }
        }
        pages_.splice(pages_.begin(), wanted);
    }

    static void fill(std::list<Page>& pages, const Entry& entry, Pass& pass) {
        std::uint64_t at = entry.start;
        for (Page& page : pages) {
            const std::uint64_t page_start = page.number * page_bytes;
            const std::uint64_t from = std::max(page_start, entry.start);
            const std::uint64_t to = std::min(page_start + page.bytes.size(), entry.start + entry.size);
            if (from >= to) {
                continue;
            }
            for (Bytes skipped(std::min<std::uint64_t>(from - at, 1 << 16)); at < from;) {
                const std::size_t count = std::min<std::uint64_t>(skipped.size(), from - at);
                pass.read(std::span(skipped).first(count));
                at += count;
            }
            pass.read(std::span(page.bytes).subspan(from - page_start, to - from));
            at = to;
        }
    }

    fs::path path_;
    std::string kind_;
    std::map<std::string, Entry> entries_;
    /// An entry that is not a file is null here, so that each pass can still count it.
    std::vector<const Entry*> in_file_order_;
    std::uint64_t total_ = 0;
    std::mutex mutex_;
    /// The most recently used page is first, so that eviction takes from the back.
    std::list<Page> pages_;
    std::uint64_t passes_ = 0;
};

class PackedBlob final : public Blob {
public:
    PackedBlob(std::shared_ptr<PackedFile> file, const Entry& entry)
        : file_(std::move(file)), entry_(entry) {}

    std::uint64_t size() const override { return entry_.size; }
    Bytes read(std::uint64_t offset, std::size_t count) const override {
        return file_->read(entry_.start + offset, available(offset, count));
    }

private:
    std::shared_ptr<PackedFile> file_;
    Entry entry_;
};

class PackedFolder final : public Folder {
public:
    PackedFolder(std::shared_ptr<PackedFile> file, std::string prefix)
        : file_(std::move(file)), prefix_(std::move(prefix)) {}

    std::string packaging() const override { return ", in a " + file_->kind(); }

    std::vector<std::string> list(const std::string& directory) const override {
        const std::string prefix = directory.empty() ? prefix_ : prefix_ + directory + '/';
        const auto& entries = file_->entries();
        std::vector<std::string> names;
        for (auto entry = entries.lower_bound(prefix);
             entry != entries.end() && entry->first.starts_with(prefix);) {
            const std::size_t slash = entry->first.find('/', prefix.size());
            names.push_back(entry->first.substr(prefix.size(), slash - prefix.size()));
            // '0' comes right after '/', so this steps over the rest of a directory.
            entry = slash == std::string::npos ? std::next(entry)
                                               : entries.lower_bound(prefix + names.back() + '0');
        }
        return names;
    }

    std::unique_ptr<Blob> open(const std::string& name) const override {
        const auto entry = file_->entries().find(prefix_ + name);
        return entry != file_->entries().end() ? std::make_unique<PackedBlob>(file_, entry->second) : nullptr;
    }

    std::unique_ptr<Folder> enter(const std::string& directory) const override {
        return std::make_unique<PackedFolder>(file_, directory.empty() ? prefix_ : prefix_ + directory + '/');
    }

private:
    std::shared_ptr<PackedFile> file_;
    std::string prefix_;
};

}  // namespace

std::unique_ptr<Folder> open_packed_file(const fs::path& path) {
    return std::make_unique<PackedFolder>(std::make_shared<PackedFile>(path), "");
}

}  // namespace heel::cache
