#include "cache/reference_table.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/ids.hpp"

namespace heel::cache {
namespace {

constexpr int has_names = 1;
constexpr int has_digests = 2;
constexpr int has_lengths = 4;
constexpr int has_plain_crcs = 8;

class TableReader {
public:
    explicit TableReader(ByteView plain) : in_(plain) {}

    ReferenceTable read() {
        read_header();
        for (const int id : read_ids(read_count("groups"), "group")) {
            table_.groups.push_back({.id = id});
        }
        skip_column(has_names, 4);
        read_column(&GroupEntry::crc);
        skip_column(has_plain_crcs, 4);
        skip_column(has_digests, 64);
        skip_column(has_lengths, 8);
        read_column(&GroupEntry::version);
        read_files();
        if (in_.remaining() > 0) {
            fail_as<DamagedStore>("expected the end at offset {}, found {} more bytes", in_.offset(),
                                  in_.remaining());
        }
        return std::move(table_);
    }

private:
    void read_header() {
        table_.protocol = in_.u8();
        if (table_.protocol < 5 || table_.protocol > 7) {
            fail_as<DamagedStore>("expected protocol 5, 6 or 7 at offset 0, found {}", table_.protocol);
        }
        table_.version = table_.protocol >= 6 ? in_.u32() : 0;
        flags_ = in_.u8();
        if (flags_ > (has_names | has_digests | has_lengths | has_plain_crcs)) {
            fail_as<DamagedStore>("unknown flags {:#04x} at offset {}", flags_, in_.offset() - 1);
        }
    }

    void read_files() {
        std::vector<std::size_t> counts;
        std::size_t total = 0;
        while (counts.size() < table_.groups.size()) {
            counts.push_back(read_count("files", total));
            total += counts.back();
        }
        for (std::size_t i = 0; i < counts.size(); ++i) {
            table_.groups[i].file_ids = read_ids(counts[i], "file");
        }
        in_.take((flags_ & has_names) != 0 ? 4 * total : 0);
    }

    int read_number() { return table_.protocol >= 7 ? in_.big() : in_.u16(); }

    std::size_t read_count(std::string_view what, std::size_t so_far = 0) {
        const std::size_t offset = in_.offset();
        const std::size_t count = read_number();
        if (so_far + count > max_listed) {
            fail_as<DamagedStore>("{} {} at offset {}, over the limit of {}", so_far + count, what, offset,
                                  max_listed);
        }
        return count;
    }

    std::vector<int> read_ids(std::size_t count, std::string_view what) {
        std::vector<int> ids;
        std::int64_t id = 0;
        while (ids.size() < count) {
            const std::size_t offset = in_.offset();
            const int delta = read_number();
            id += delta;
            if ((delta == 0 && !ids.empty()) || id > max_id) {
                fail_as<DamagedStore>("{} id {} at offset {} is {}", what, id, offset,
                                      delta == 0 ? "listed twice" : "too large");
            }
            ids.push_back(static_cast<int>(id));
        }
        return ids;
    }

    void read_column(std::uint32_t GroupEntry::* field) {
        for (GroupEntry& group : table_.groups) {
            group.*field = in_.u32();
        }
    }

    void skip_column(int flag, std::size_t width) {
        in_.take((flags_ & flag) != 0 ? width * table_.groups.size() : 0);
    }

    ByteReader in_;
    ReferenceTable table_;
    int flags_ = 0;
};

}  // namespace

const GroupEntry* ReferenceTable::find(int group) const {
    const auto found = std::ranges::lower_bound(groups, group, {}, &GroupEntry::id);
    return found != groups.end() && found->id == group ? &*found : nullptr;
}

ReferenceTable decode_reference_table(ByteView plain) {
    return TableReader(plain).read();
}

Bytes encode_reference_table(const ReferenceTable& table) {
    ByteWriter out;
    const auto number = [&](std::int64_t value) { table.protocol >= 7 ? out.big(value) : out.u16(value); };
    const auto column = [&](const auto& write) { std::ranges::for_each(table.groups, write); };
    out.u8(table.protocol);
    if (table.protocol >= 6) {
        out.u32(table.version);
    }
    out.u8(0);
    number(std::ssize(table.groups));
    int last_group = 0;
    column([&](const GroupEntry& group) { number(group.id - std::exchange(last_group, group.id)); });
    column([&](const GroupEntry& group) { out.u32(group.crc); });
    column([&](const GroupEntry& group) { out.u32(group.version); });
    column([&](const GroupEntry& group) { number(std::ssize(group.file_ids)); });
    column([&](const GroupEntry& group) {
        int last_file = 0;
        for (const int id : group.file_ids) {
            number(id - std::exchange(last_file, id));
        }
    });
    return out.bytes();
}

}  // namespace heel::cache
