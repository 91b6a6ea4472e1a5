#pragma once

#include <filesystem>
#include <string>

namespace heel::test {

std::string source_path(std::string_view relative);
std::string heel_program();
/// ../shared beside the checkout, or $HEEL_SHARED. It holds real caches, which are not ours to ship.
std::string shared_path(std::string_view relative);

/// A suite's fixture: ctest shows the suite as skipped where the real caches are absent.
/// With HEEL_REQUIRE_CACHES set, as in CI, it fails instead.
struct NeedsRealCaches {
    NeedsRealCaches();
};

/// A fresh folder, removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name = "") const { return name.empty() ? root_ : root_ / name; }
    /// Returns its path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path root_;
};

}  // namespace heel::test
