#pragma once

#include <set>

#include "cli/command.hpp"
#include "support/data_files.hpp"
#include "support/enum_names.hpp"

/// The options that several commands share, each beside the code that reads it.
namespace heel::cli {

/// The first is the default.
Option format_option(const std::vector<std::string>& formats);

/// The kinds that --fail-on names. "any", which is the default, stands for `usual`, and "none" for none.
std::set<std::string> failing_kinds(const Arguments& arguments, const std::vector<std::string>& usual,
                                    const std::vector<std::string>& only_if_named);

Option data_option();
DataFiles data_files(const Arguments& arguments);

Option world_option();

std::string read_token_file(const std::filesystem::path& path);
/// Reads the token from --token-file, or else from $HEEL_TOKEN.
std::optional<std::string> given_token(const Arguments& arguments);

Option seed_option(std::string help);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

}  // namespace heel::cli
