#include "cache/container.hpp"

#include <array>

#include "support/error.hpp"

namespace heel::cache {
namespace {

/// XTEA covers everything after the first five bytes, so an encrypted body has lost its usual start.
bool starts_as_compressed(Compression compression, ByteView body) {
    constexpr int lzma_property_limit = 9 * 5 * 5;
    const std::string_view text = as_text(body);
    switch (compression) {
        case Compression::gzip:
            return text.starts_with("\x1F\x8B");
        case Compression::bzip2:
            return text.starts_with("1AY&SY") || text.starts_with("\x17rE8P\x90");
        case Compression::lzma:
            // An LZMA stream starts with its properties, the dictionary's size, and a byte that is always
            // zero.
            return body.size() > 5 && body[0] < lzma_property_limit && body[5] == 0;
        default:
            return true;
    }
}

}  // namespace

Container::Container(ByteView stored) {
    ByteReader reader(stored);
    const std::uint8_t kind = reader.u8();
    if (kind > static_cast<std::uint8_t>(Compression::lzma)) {
        fail_as<DamagedStore>("expected a container kind of 0 to 3 at offset 0, found {}", kind);
    }
    compression_ = static_cast<Compression>(kind);
    const std::size_t body_length = reader.u32();
    plain_length_ = compression_ == Compression::none ? body_length : reader.u32();
    if (body_length > reader.remaining()) {
        fail_as<DamagedStore>("the container states a body of {} bytes at offset 1, but only {} follow",
                              body_length, reader.remaining());
    }
    body_ = reader.take(body_length);
    without_trailer_ = stored.first(reader.offset());
    if (const std::size_t trailer = reader.remaining(); trailer != 0 && trailer != 2 && trailer != 4) {
        fail_as<DamagedStore>("expected a version trailer of 0, 2 or 4 bytes at offset {}, found {}",
                              reader.offset(), trailer);
    }
}

Bytes Container::unpack() const {
    if (!starts_as_compressed(compression_, body_)) {
        constexpr std::array names{"", "bzip2", "gzip", "LZMA"};
        fail_as<DamagedStore>(
            "the group may be encrypted, as maps are, or else the {} stream is corrupt: it does not start as "
            "one",
            names.at(static_cast<std::size_t>(compression_)));
    }
    if (plain_length_ > max_group_bytes) {
        fail_as<DamagedStore>("the container states {} bytes when unpacked, over the limit of {} MiB",
                              plain_length_, max_group_bytes >> 20);
    }
    return decompress(compression_, body_, plain_length_);
}

Bytes pack_container(Compression compression, ByteView plain) {
    const Bytes body = compress(compression, plain);
    ByteWriter out;
    out.u8(static_cast<std::uint8_t>(compression)).u32(std::ssize(body));
    if (compression != Compression::none) {
        out.u32(std::ssize(plain));
    }
    return out.append(body).bytes();
}

}  // namespace heel::cache
