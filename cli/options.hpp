#pragma once

#include "cli/command.hpp"
#include "decoder/claims.hpp"
#include "support/data_files.hpp"

/// The options that several commands share, each beside the code that reads it.
namespace heel::cli {

/// The first is the default.
Option format_option(const std::vector<std::string>& formats);

Option build_option();
std::optional<int> given_build(const Arguments& arguments);

Option pins_option();
std::optional<std::vector<decoder::Pin>> given_pins(const Arguments& arguments);

Option data_option();
DataFiles data_files(const Arguments& arguments);

Option world_option();

Option seed_option(std::string help);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

}  // namespace heel::cli
