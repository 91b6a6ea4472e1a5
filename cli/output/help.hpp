#pragma once

#include "cli/command.hpp"

namespace heel::cli {

inline constexpr std::string_view motto = "the pet system that a game server plugs in";

/// Returns help for the commands with this prefix.
std::string overview(std::string_view prefix);
/// "heel dump KIND CACHE [OPTIONS]".
std::string usage(const Command& command);
std::string help_text(const Command& command);

}  // namespace heel::cli
