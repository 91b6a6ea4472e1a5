#pragma once

#include <filesystem>
#include <optional>

#include "cli/command.hpp"

namespace heel::cli {

std::string random_token();

/// Where a world that was given no tokens keeps the one that it makes.
std::filesystem::path own_token_path(const Arguments& arguments);

/// Reads that file, after making it if this is the world's first start. Only its owner can read it.
std::string read_or_make_own_token(const std::filesystem::path& path);

/// Finds the token for a command that calls a world, in --data-dir, or else in the default folder or the
/// Debian unit's.
std::optional<std::string> find_own_token(const Arguments& arguments);

}  // namespace heel::cli
