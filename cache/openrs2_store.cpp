#include <algorithm>

#include "cache/container.hpp"
#include "cache/flat_layouts.hpp"
#include "support/error.hpp"
#include "support/ids.hpp"
#include "support/numbers.hpp"

namespace heel::cache {

std::optional<int> numbered(std::string_view name, std::string_view suffix) {
    const std::string_view digits = name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : "";
    const std::int64_t number = parse_integer(digits).value_or(-1);
    return number >= 0 && number <= max_id && std::to_string(number) == digits
               ? std::optional(static_cast<int>(number))
               : std::nullopt;
}

std::vector<int> numbered_entries(const Folder& folder, const std::string& directory,
                                  std::string_view suffix) {
    std::vector<int> numbers;
    for (const std::string& name : folder.list(directory)) {
        if (const std::optional<int> number = numbered(name, suffix)) {
            numbers.push_back(*number);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

namespace openrs2 {
namespace {

class FlatStore final : public Store {
public:
    explicit FlatStore(std::unique_ptr<Folder> folder) : folder_(std::move(folder)) {}

    std::string layout() const override { return "OpenRS2 flat files" + folder_->packaging(); }

    std::vector<int> archives() const override {
        std::vector<int> found = groups(table_archive);
        std::ranges::copy(numbered_entries(*folder_, "", ""), std::back_inserter(found));
        std::erase_if(found, [](int archive) { return archive >= table_archive; });
        std::ranges::sort(found);
        found.erase(std::ranges::unique(found).begin(), found.end());
        return found;
    }

    std::vector<int> groups(int archive) const override {
        return numbered_entries(*folder_, std::to_string(archive), suffix);
    }

    std::optional<Bytes> read(int archive, int group) const override {
        const std::unique_ptr<Blob> file = folder_->open(file_name(archive, group));
        if (file && file->size() > max_group_bytes) {
            fail_as<DamagedStore>("the file has {} bytes, over the limit of {} MiB", file->size(),
                                  max_group_bytes >> 20);
        }
        return file ? std::optional(file->read(0, file->size())) : std::nullopt;
    }

private:
    std::unique_ptr<Folder> folder_;
};

}  // namespace

std::string file_name(int archive, int group) {
    return fmt::format("{}/{}{}", archive, group, suffix);
}

std::unique_ptr<Store> open(std::unique_ptr<Folder> folder) {
    return std::make_unique<FlatStore>(std::move(folder));
}

}  // namespace openrs2
}  // namespace heel::cache
