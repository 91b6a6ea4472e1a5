#include "cli/world/own_token.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/db/database.hpp"
#include "cli/options.hpp"
#include "rates/dice.hpp"
#include "support/files.hpp"
#include "support/sha256.hpp"

namespace heel::cli {

std::string random_token() {
    return "heel_" + hex(rates::Secret::random().bytes);
}

std::filesystem::path own_token_path(const Arguments& arguments) {
    return data_dir(arguments) / "token";
}

std::string read_or_make_own_token(const std::filesystem::path& path) {
    std::error_code reported_below;
    std::filesystem::create_directories(path.parent_path(), reported_below);
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    // Worlds that share a folder may start at the same moment.
    if (file.number() < 0 || ::flock(file.number(), LOCK_EX) != 0) {
        fail_with_errno(path, "cannot keep the world's token here; give --token-file or --tokens instead");
    }
    if (std::filesystem::is_empty(path)) {
        write_all(file, path, random_token() + '\n');
        if (::fsync(file.number()) != 0) {
            fail_with_errno(path, "cannot write");
        }
    }
    return read_token_file(path);
}

std::optional<std::string> find_own_token(const Arguments& arguments) {
    if (arguments.has("data-dir")) {
        return read_token_file(own_token_path(arguments));
    }
    for (const std::filesystem::path& path : {own_token_path(arguments), {"/var/lib/heel/heel-data/token"}}) {
        if (::access(path.c_str(), R_OK) == 0) {
            return read_token_file(path);
        }
    }
    return std::nullopt;
}

}  // namespace heel::cli
