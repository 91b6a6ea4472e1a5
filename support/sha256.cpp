#include "support/sha256.hpp"

#include <openssl/evp.h>

#include "support/error.hpp"

namespace heel {

Digest sha256(std::string_view bytes) {
    Digest digest{};
    const int done = EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
    ensure(done == 1, "OpenSSL provides SHA-256");
    return digest;
}

std::string hex(std::span<const std::uint8_t> bytes) {
    std::string text;
    for (const std::uint8_t byte : bytes) {
        text += fmt::format("{:02x}", byte);
    }
    return text;
}

std::string fingerprint(std::string_view bytes) {
    return hex(sha256(bytes)).substr(0, 16);
}

}  // namespace heel
