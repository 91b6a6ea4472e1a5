#include "db/server_programs.hpp"

#include <algorithm>
#include <set>

#include <sys/mman.h>

#include "db/process.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

const std::filesystem::path debian = "/usr/lib/postgresql";

std::vector<std::filesystem::path> installed_servers() {
    std::error_code error;
    std::vector<std::filesystem::path> places(std::filesystem::directory_iterator(debian, error), {});
    std::ranges::sort(places, std::greater(),
                      [](const auto& version) { return parse_number(version.filename().string()); });
    std::ranges::for_each(places, [](std::filesystem::path& version) { version /= "bin"; });
    const char* search_path = std::getenv("PATH");
    std::ranges::copy(split(search_path != nullptr ? search_path : "", ':'), std::back_inserter(places));
    std::erase_if(places, [&](const std::filesystem::path& place) {
        return !place.is_absolute() || !exists(place / "initdb", error) || !exists(place / "postgres", error);
    });
    return places;
}

/// `postgres --version` prints a line such as "postgres (PostgreSQL) 15.8 (Debian 15.8-1)".
std::string major_version_of(const std::filesystem::path& place) {
    const Descriptor output(::memfd_create("version", MFD_CLOEXEC));
    Process(place / "postgres", {"--version"}, {.output = output.number(), .inherited = output.number()})
        .wait();
    const std::string line = read_file(fmt::format("/proc/self/fd/{}", output.number()));
    const std::size_t start = std::min(line.find_first_of("0123456789"), line.size());
    return line.substr(start, line.find_first_not_of("0123456789", start) - start);
}

}  // namespace

std::filesystem::path find_server(const std::optional<std::string>& major_version) {
    std::set<std::string> others;
    for (const std::filesystem::path& place : installed_servers()) {
        if (!major_version || *others.insert(major_version_of(place)).first == *major_version) {
            return place;
        }
    }
    if (others.empty()) {
        fail(
            "PostgreSQL's server is not installed: no initdb in {}/*/bin or on PATH. Install it, or pass "
            "--db",
            debian.string());
    }
    fail(
        "it was made by PostgreSQL {0}, and {1}/*/bin and PATH have only {2}. Install version {0}; "
        "docs/guides/backups.md says how to upgrade from it",
        major_version.value(), debian.string(), join(std::vector(others.begin(), others.end()), ", "));
}

}  // namespace heel::db
