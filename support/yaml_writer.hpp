#pragma once

#include "support/json.hpp"

namespace heel {

/// Block-style YAML that reads back as the same value.
std::string yaml_text(const json::value& value);

}  // namespace heel
