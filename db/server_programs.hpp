#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace heel::db {

/// The folder that holds `initdb` and `postgres` of that major version, among Debian's and those on the PATH.
/// With no version, it is the newest of Debian's, or else the first on the PATH. Throws an Error if there is
/// none.
std::filesystem::path find_server(const std::optional<std::string>& major_version);

}  // namespace heel::db
