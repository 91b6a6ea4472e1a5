#include "cache/group.hpp"

#include <algorithm>
#include <numeric>

#include "support/error.hpp"

namespace heel::cache {
namespace {

/// The table at a group's end, which says how the data before it is shared out.
class Stripes {
public:
    Stripes(ByteView plain, std::span<const int> file_ids)
        : file_ids_(file_ids), count_(plain.empty() ? 0 : plain.back()) {
        const std::size_t table_length = 4 * count_ * file_ids.size() + 1;
        if (table_length > plain.size()) {
            fail_as<DamagedStore>("the sizes of {} files in {} stripes take {} bytes, but the group has {}",
                                  file_ids.size(), count_, table_length, plain.size());
        }
        data_ = plain.first(plain.size() - table_length);
        table_ = plain.subspan(data_.size());
    }

    std::size_t count() const { return count_; }

    /// Calls `visit(file index, bytes)` for every part, in stored order.
    template <class Visit>
    void for_each_part(const Visit& visit) const {
        ByteReader deltas(table_);
        ByteView rest = data_;
        for (std::size_t stripe = 0; stripe < count_; ++stripe) {
            std::int64_t size = 0;
            for (std::size_t file = 0; file < file_ids_.size(); ++file) {
                size += deltas.i32();
                if (size < 0 || size > std::ssize(rest)) {
                    fail_as<DamagedStore>("file {} states {} bytes at offset {}, where {} are left",
                                          file_ids_[file], size, data_.size() + deltas.offset() - 4,
                                          rest.size());
                }
                visit(file, rest.first(size));
                rest = rest.subspan(size);
            }
        }
        if (!rest.empty()) {
            fail_as<DamagedStore>("{} bytes at offset {} belong to no file", rest.size(),
                                  data_.size() - rest.size());
        }
    }

private:
    std::span<const int> file_ids_;
    std::size_t count_;
    ByteView data_;
    ByteView table_;
};

}  // namespace

Group::Group(Bytes plain, std::span<const int> file_ids) : content_(std::move(plain)) {
    if (file_ids.size() <= 1) {
        if (!file_ids.empty()) {
            files_.push_back({file_ids.front(), content_});
        }
        return;
    }
    const Stripes stripes(content_, file_ids);
    std::vector<std::size_t> starts(file_ids.size() + 1);
    stripes.for_each_part([&](std::size_t file, ByteView part) { starts[file + 1] += part.size(); });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (stripes.count() > 1) {
        Bytes joined(starts.back());
        std::vector<std::size_t> ends = starts;
        stripes.for_each_part([&](std::size_t file, ByteView part) {
            std::ranges::copy(part, joined.data() + ends[file]);
            ends[file] += part.size();
        });
        content_ = std::move(joined);
    }
    files_.reserve(file_ids.size());
    for (std::size_t file = 0; file < file_ids.size(); ++file) {
        files_.push_back(
            {file_ids[file], ByteView(content_).subspan(starts[file], starts[file + 1] - starts[file])});
    }
}

std::optional<ByteView> Group::find(int id) const {
    const auto found = std::ranges::lower_bound(files_, id, {}, &File::id);
    return found != files_.end() && found->id == id ? std::optional(found->bytes) : std::nullopt;
}

Bytes join_files(const std::map<int, Bytes>& files) {
    ByteWriter out;
    for (const auto& [id, bytes] : files) {
        out.append(bytes);
    }
    if (files.size() > 1) {
        std::int64_t last_size = 0;
        for (const auto& [id, bytes] : files) {
            out.u32(std::ssize(bytes) - std::exchange(last_size, std::ssize(bytes)));
        }
        out.u8(1);
    }
    return out.bytes();
}

}  // namespace heel::cache
