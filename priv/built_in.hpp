#pragma once

#include "support/data_files.hpp"

namespace heel::priv {

/// The YAML files of this folder, as they were when heel was built.
std::span<const EmbeddedFile> built_in();

}  // namespace heel::priv
