#include <algorithm>
#include <map>
#include <mutex>

#include "cache/container.hpp"
#include "cache/flat_layouts.hpp"
#include "support/base64.hpp"
#include "support/error.hpp"
#include "support/ids.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cache::runelite {
namespace {

/// Where a container's base64 stands in the file.
struct Extent {
    std::size_t offset;
    std::size_t length;
};

struct Archive {
    std::unique_ptr<Blob> file;
    ReferenceTable table;
    std::map<int, Extent> contents;
};

class Parser {
public:
    explicit Parser(Archive& archive) : archive_(archive) {}

    void parse(std::string_view text, std::string_view file_name) {
        std::size_t line_number = 0;
        try {
            for (std::string_view rest = without_bom(text); !rest.empty();) {
                ++line_number;
                const std::string_view line = rest.substr(0, rest.find('\n'));
                rest.remove_prefix(std::min(line.size() + 1, rest.size()));
                if (!trim(line).empty()) {
                    parse_line(trim(line), text);
                }
            }
            if (const auto& groups = archive_.table.groups;
                !groups.empty() && groups.back().file_ids.empty()) {
                fail_as<DamagedStore>("the file is cut short: group {} lists no files", groups.back().id);
            }
        } catch (const Error& error) {
            fail_as<DamagedStore>("{}:{}: {}", file_name, line_number, error.what());
        }
    }

private:
    void parse_line(std::string_view line, std::string_view whole) {
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) {
            fail_as<DamagedStore>("expected key=value, found {}", quote(line));
        }
        const std::string_view key = line.substr(0, equals);
        const std::string_view value = line.substr(equals + 1);
        std::vector<GroupEntry>& groups = archive_.table.groups;
        if (key == "id") {
            groups.push_back({.id = next_id(value, groups.empty() ? -1 : groups.back().id, groups.size())});
        } else if (key == "revision") {
            (groups.empty() ? archive_.table.version : groups.back().version) = word(value);
        } else if (key == "protocol") {
            archive_.table.protocol = static_cast<int>(word(value));
        } else if (key == "crc" && !groups.empty()) {
            groups.back().crc = word(value);
        } else if (key == "contents" && !groups.empty()) {
            archive_.contents[groups.back().id] = {static_cast<std::size_t>(value.data() - whole.data()),
                                                   value.size()};
        } else if (key == "file" && !groups.empty()) {
            std::vector<int>& ids = groups.back().file_ids;
            ids.push_back(next_id(value.substr(0, value.find('=')), ids.empty() ? -1 : ids.back(), files_++));
        } else if (key != "crc" && key != "compression" && key != "named" && key != "namehash" &&
                   key != "sized") {
            fail_as<DamagedStore>("unexpected key {}", quote(key));
        }
    }

    /// RuneLite is written in Java, so it writes CRCs and versions as signed numbers.
    static std::uint32_t word(std::string_view text) {
        const auto number = parse_integer(text);
        if (!number || *number < -max_id - 1 || *number > 2 * max_id + 1) {
            fail_as<DamagedStore>("expected a 32-bit number, found {}", quote(text));
        }
        return static_cast<std::uint32_t>(*number);
    }

    static int next_id(std::string_view text, int last, std::size_t so_far) {
        const auto id = static_cast<std::int32_t>(word(text));
        if (id <= last) {
            fail_as<DamagedStore>("expected an id above {}, found {}", last, id);
        }
        if (so_far == max_listed) {
            fail_as<DamagedStore>("more ids than the limit of {}", max_listed);
        }
        return id;
    }

    Archive& archive_;
    std::size_t files_ = 0;
};

Bytes decode_contents(ByteView digits) try {
    const std::string bytes = from_base64(as_text(digits));
    return {bytes.begin(), bytes.end()};
} catch (const Error&) {
    fail_as<DamagedStore>("its contents are not base64, or are cut short");
}

class FlatcacheStore final : public Store {
public:
    explicit FlatcacheStore(std::unique_ptr<Folder> folder) : folder_(std::move(folder)) {}

    std::string layout() const override { return "RuneLite flatcache" + folder_->packaging(); }
    std::vector<int> archives() const override { return numbered_entries(*folder_, "", suffix); }

    std::vector<int> groups(int archive) const override {
        std::vector<int> stored;
        for (const auto& [group, extent] : load(archive).contents) {
            stored.push_back(group);
        }
        return stored;
    }

    std::optional<Bytes> read(int archive, int group) const override {
        if (archive == table_archive) {
            fail_as<BadInput>("a RuneLite flatcache has no archive {}: it keeps its reference tables as text",
                              table_archive);
        }
        const Archive& loaded = load(archive);
        const auto extent = loaded.contents.find(group);
        if (extent == loaded.contents.end()) {
            return std::nullopt;
        }
        if (extent->second.length / 4 * 3 > max_group_bytes) {
            fail_as<DamagedStore>("its contents are over the limit of {} MiB", max_group_bytes >> 20);
        }
        return decode_contents(loaded.file->read(extent->second.offset, extent->second.length));
    }

    std::optional<ReferenceTable> reference_table(int archive) const override {
        const Archive& loaded = load(archive);
        return loaded.file ? std::optional(loaded.table) : std::nullopt;
    }

private:
    const Archive& load(int archive) const {
        const std::scoped_lock lock(mutex_);
        if (!archives_.contains(archive)) {
            const std::string name = fmt::format("{}{}", archive, suffix);
            Archive loaded{folder_->open(name)};
            if (loaded.file && loaded.file->size() > max_file_bytes) {
                fail_as<DamagedStore>("{} is larger than the limit of {} MiB", name, max_file_bytes >> 20);
            }
            if (loaded.file) {
                Parser(loaded).parse(as_text(loaded.file->read(0, loaded.file->size())), name);
            }
            archives_.emplace(archive, std::move(loaded));
        }
        return archives_.at(archive);
    }

    std::unique_ptr<Folder> folder_;
    mutable std::mutex mutex_;
    mutable std::map<int, Archive> archives_;
};

}  // namespace

std::unique_ptr<Store> open(std::unique_ptr<Folder> folder) {
    return std::make_unique<FlatcacheStore>(std::move(folder));
}

}  // namespace heel::cache::runelite
