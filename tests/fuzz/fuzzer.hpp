#pragma once

#include <functional>
#include <string>

#include "cache/cache.hpp"

namespace heel::fuzz {

/// Each target defines this. Throwing an Error is a right answer; any other exception, or a crash, is a find.
void try_input(cache::ByteView input);

/// The input as a file of that name in a folder of this process's own. Returns its path.
std::string as_file(cache::ByteView input, std::string_view name);
void ignoring_errors(const std::function<void()>& work);
/// Verifies it, and reads the files of its first few groups.
void read_through(const cache::Cache& cache);

}  // namespace heel::fuzz
