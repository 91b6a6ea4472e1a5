#pragma once

#include <initializer_list>
#include <memory>
#include <vector>

#include "support/sha256.hpp"

struct evp_cipher_ctx_st;

namespace heel::rates {

/// What makes a world's dice unpredictable.
struct Secret {
    Digest bytes{};

    static Secret random();
    /// For tests and replays: whoever knows the seed knows every roll.
    static Secret from_seed(std::uint64_t seed);
};

/// A stream of rolls that depends only on the secret and the labels, so there is no state to store: the same
/// request gets the same luck however often it is retried, and no roll affects another.
///
/// The stream is AES-128 in counter mode under the key HMAC-SHA-256(secret, labels).
class Dice {
public:
    /// A key reveals its own stream, and nothing of the secret or of any other stream.
    using Key = std::array<std::uint8_t, 16>;
    static Key key_for(const Secret& secret, std::initializer_list<std::string_view> labels);

    explicit Dice(const Key& key);
    Dice(const Secret& secret, std::initializer_list<std::string_view> labels)
        : Dice(key_for(secret, labels)) {}

    /// Each of 0 to n - 1 is exactly as likely.
    std::uint64_t below(std::uint64_t n);
    bool roll(std::uint64_t one_in) { return below(one_in) == 0; }
    /// How many of `rolls` calls of `roll` would be true. The same rolls, taken in batches.
    std::uint64_t hits(std::uint64_t one_in, std::uint64_t rolls);

    struct Compared {
        std::uint64_t below = 0;
        std::uint64_t equal = 0;
    };
    /// Draws that many uniform words, and compares each with `word`.
    Compared compare(std::uint32_t word, std::uint64_t count);

private:
    /// Returns at least one and at most `wanted` of the next words.
    std::span<const std::uint32_t> draw(std::uint64_t wanted);

    std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> cipher_;
    std::vector<std::uint32_t> words_;
    std::size_t used_ = 0;
};

}  // namespace heel::rates
