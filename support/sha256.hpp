#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace heel {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view bytes);
std::string hex(std::span<const std::uint8_t> bytes);
/// The first 16 hexadecimal digits of the SHA-256: enough to tell two things apart at a glance.
std::string fingerprint(std::string_view bytes);

}  // namespace heel
