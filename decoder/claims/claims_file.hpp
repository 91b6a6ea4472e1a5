#pragma once

#include "decoder/claims/claims.hpp"
#include "support/json.hpp"
#include "support/yaml.hpp"

namespace heel::decoder {

inline constexpr int claims_format = 1;

json::object claims_json(const Claims& claims);
/// The claims file. The same claims always give the same bytes.
std::string claims_yaml(const Claims& claims);
/// Reads either of the two, and refuses claims that contradict themselves.
Claims read_claims(const YamlNode& document);

}  // namespace heel::decoder
