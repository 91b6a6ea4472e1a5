#pragma once

#include "cli/command.hpp"
#include "decoder/revision.hpp"

/// The options of the commands that decode a cache.
namespace heel::cli {

/// A command's own options, and then --build, --opcode and --skip-unreadable.
std::vector<Option> with_cache_options(std::vector<Option> options);
std::optional<int> given_build(const Arguments& arguments);
decoder::ReadOptions given_read_options(const Arguments& arguments);

Option pins_option();
std::optional<std::vector<decoder::Pin>> given_pins(const Arguments& arguments);

/// Reads a cache or a claims file as the options say, and prints its warnings. A cache is read with the
/// keys and own pets of `earlier`, and with its pins unless --pins gives others.
decoder::Revision read_revision(const std::string& path, const Arguments& arguments,
                                decoder::Claims earlier = {});
/// An Error if --pins was given and would have no effect.
void require_cache_for_pins(const Arguments& arguments, bool has_cache);

/// The line by which a result says that it comes from a partial read. Empty if nothing was skipped.
std::string partial_read_line(const decoder::Skipped& skipped, std::string_view subject = "This");

}  // namespace heel::cli
