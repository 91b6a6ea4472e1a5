#include "rates/dice.hpp"

#include <algorithm>

#include <boost/endian/conversion.hpp>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include "rates/chance/sampler.hpp"
#include "support/error.hpp"

namespace heel::rates {
namespace {

/// 8 KiB: a batch stays in the first-level cache.
constexpr std::size_t batch_words = 2048;
constexpr std::size_t words_in_a_block = 4;
constexpr std::array<std::uint8_t, batch_words * sizeof(std::uint32_t)> zeros{};

bool fits_a_word(std::uint64_t n) {
    return n <= std::numeric_limits<std::uint32_t>::max();
}

/// OpenSSL's context is kept, because making one takes longer than a request's rolls.
Digest hmac(const Digest& key, std::string_view message) {
    thread_local const auto context = [] {
        const std::unique_ptr<EVP_MAC, decltype(&EVP_MAC_free)> mac(EVP_MAC_fetch(nullptr, "HMAC", nullptr),
                                                                    EVP_MAC_free);
        std::unique_ptr<EVP_MAC_CTX, decltype(&EVP_MAC_CTX_free)> made(EVP_MAC_CTX_new(mac.get()),
                                                                       EVP_MAC_CTX_free);
        std::string hash = "SHA256";
        const std::array settings{OSSL_PARAM_construct_utf8_string("digest", hash.data(), 0),
                                  OSSL_PARAM_construct_end()};
        ensure(made && EVP_MAC_CTX_set_params(made.get(), settings.data()) == 1, "OpenSSL provides HMAC");
        return made;
    }();
    Digest digest{};
    std::size_t length = 0;
    ensure(EVP_MAC_init(context.get(), key.data(), key.size(), nullptr) == 1 &&
               EVP_MAC_update(context.get(), reinterpret_cast<const std::uint8_t*>(message.data()),
                              message.size()) == 1 &&
               EVP_MAC_final(context.get(), digest.data(), &length, digest.size()) == 1,
           "HMAC runs");
    return digest;
}

template <class Word, class Next>
Word sample(Word n, const Next& next) {
    const Sampler<Word> sampler(n);
    Word word = next();
    while (!sampler.usable(word)) {
        word = next();
    }
    return sampler.outcome(word);
}

}  // namespace

Secret Secret::random() {
    Secret secret;
    ensure(RAND_priv_bytes(secret.bytes.data(), static_cast<int>(secret.bytes.size())) == 1,
           "the system has entropy");
    return secret;
}

Secret Secret::from_seed(std::uint64_t seed) {
    return {sha256(fmt::format("heel seed {}", seed))};
}

Dice::Key Dice::key_for(const Secret& secret, std::initializer_list<std::string_view> labels) {
    // Each part has its length in front, so that ("ab", "c") and ("a", "bc") are different streams.
    std::string message;
    for (const std::string_view label : labels) {
        message.append(std::to_string(label.size())).append(1, ':').append(label);
    }
    const Digest digest = hmac(secret.bytes, message);
    Key key{};
    std::copy_n(digest.begin(), key.size(), key.begin());
    return key;
}

Dice::Dice(const Key& key) : cipher_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
    // Looked up once: by name, it takes longer than a request's rolls.
    static const EVP_CIPHER* const aes = EVP_CIPHER_fetch(nullptr, "AES-128-CTR", nullptr);
    ensure(cipher_ && EVP_EncryptInit_ex(cipher_.get(), aes, nullptr, key.data(), zeros.data()) == 1,
           "OpenSSL provides AES-CTR");
}

std::span<const std::uint32_t> Dice::draw(std::uint64_t wanted) {
    if (used_ == words_.size()) {
        words_.resize(std::clamp<std::uint64_t>(wanted, words_in_a_block, batch_words));
        int written = 0;
        const int done =
            EVP_EncryptUpdate(cipher_.get(), reinterpret_cast<std::uint8_t*>(words_.data()), &written,
                              zeros.data(), static_cast<int>(words_.size() * sizeof(std::uint32_t)));
        ensure(done == 1, "AES-CTR runs");
        for (std::uint32_t& word : words_) {
            boost::endian::little_to_native_inplace(word);
        }
        used_ = 0;
    }
    const auto taken =
        std::span(words_).subspan(used_, std::min<std::uint64_t>(wanted, words_.size() - used_));
    used_ += taken.size();
    return taken;
}

std::uint64_t Dice::below(std::uint64_t n) {
    ensure(n > 0, "a die has a side");
    const auto next = [this] { return draw(1).front(); };
    if (fits_a_word(n)) {
        return sample(static_cast<std::uint32_t>(n), next);
    }
    return sample(n, [&] {
        const std::uint64_t high = next();
        return high << 32 | next();
    });
}

std::uint64_t Dice::hits(std::uint64_t one_in, std::uint64_t rolls) {
    ensure(one_in > 0, "a die has a side");
    std::uint64_t total = 0;
    if (!fits_a_word(one_in)) {
        for (; rolls > 0; --rolls) {
            total += roll(one_in) ? 1 : 0;
        }
        return total;
    }
    const Sampler<std::uint32_t> sampler(static_cast<std::uint32_t>(one_in));
    while (rolls > 0) {
        std::uint32_t hit = 0;
        std::uint32_t rolled = 0;
#pragma GCC unroll 8
        for (const std::uint32_t word : draw(rolls)) {  // no branch, so that it vectorises
            hit += sampler.hit(word) ? 1 : 0;
            rolled += sampler.usable(word) ? 1 : 0;
        }
        total += hit;
        rolls -= rolled;
    }
    return total;
}

Dice::Compared Dice::compare(std::uint32_t word, std::uint64_t count) {
    Compared total;
    while (count > 0) {
        const std::span<const std::uint32_t> batch = draw(count);
        std::uint32_t below = 0;
        std::uint32_t equal = 0;
        for (const std::uint32_t drawn : batch) {
            below += drawn < word ? 1 : 0;
            equal += drawn == word ? 1 : 0;
        }
        total.below += below;
        total.equal += equal;
        count -= batch.size();
    }
    return total;
}

}  // namespace heel::rates
