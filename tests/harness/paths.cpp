#include "tests/harness/paths.hpp"

#include <cstdlib>

#include "support/error.hpp"
#include "support/files.hpp"

namespace heel::test {
namespace fs = std::filesystem;

std::string source_path(std::string_view relative) {
    return fs::path(HEEL_SOURCE_DIR) / relative;
}

std::string heel_program() {
    return HEEL_PROGRAM;
}

std::string shared_path(std::string_view relative) {
    const char* given = std::getenv("HEEL_SHARED");
    return fs::path(given != nullptr ? given : source_path("../shared")) / relative;
}

NeedsRealCaches::NeedsRealCaches() {
    constexpr int skipped = 77;
    if (!fs::is_directory(shared_path("caches"))) {
        const bool required = std::getenv("HEEL_REQUIRE_CACHES") != nullptr;
        fmt::print(stderr, "{}: there is no {}\n", required ? "FAILED" : "SKIPPED", shared_path("caches"));
        std::_Exit(required ? EXIT_FAILURE : skipped);
    }
}

Scratch::Scratch() {
    std::string pattern = fs::temp_directory_path() / "heel-test-XXXXXX";
    ensure(::mkdtemp(pattern.data()) != nullptr, "a scratch folder can be made");
    root_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
    fs::create_directories((root_ / name).parent_path());
    write_atomically(root_ / name, content);
    return path(name);
}

}  // namespace heel::test
