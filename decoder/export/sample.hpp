#pragma once

#include <filesystem>

#include "decoder/claims/claims.hpp"

namespace heel::decoder {

/// Writes a disk-layout cache from which these pets can be derived again. It holds their names and ids,
/// made-up models, and a label that says so. Refuses a folder that holds any other cache.
void write_sample_cache(const Claims& claims, const std::filesystem::path& folder);

}  // namespace heel::decoder
