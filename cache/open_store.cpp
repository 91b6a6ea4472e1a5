#include "cache/disk_layout.hpp"
#include "cache/store.hpp"
#include "support/error.hpp"

namespace heel::cache {

std::unique_ptr<Store> open_store(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) {
        fail("no such file or folder");
    }
    if (!std::filesystem::exists(path / disk::data_file)) {
        fail("no cache here: expected a folder with {}", disk::data_file);
    }
    return disk::open(open_directory(path));
}

}  // namespace heel::cache
