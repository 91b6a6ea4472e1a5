#include "cache/compression.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <lzma.h>
#define ZLIB_CONST
#include <zlib.h>

#include "cache/bzip2.hpp"
#include "support/error.hpp"

namespace heel::cache {
namespace {

constexpr int gzip_window_bits = 16 + MAX_WBITS;
constexpr std::size_t lzma_property_bytes = 5;

// Each unpacker fills as much of `plain` as it can and returns how much that is.

std::size_t unpack_gzip(ByteView body, std::span<std::uint8_t> plain) {
    z_stream stream{};
    ensure(inflateInit2(&stream, gzip_window_bits) == Z_OK, "zlib starts");
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
    stream.next_in = body.data();
    stream.avail_in = static_cast<uInt>(body.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<uInt>(plain.size());
    // Stop after the last block: some editors write a wrong gzip trailer, and the game never reads it.
    constexpr int at_end_of_last_block = 128 | 64;
    while ((stream.data_type & at_end_of_last_block) != at_end_of_last_block && stream.avail_out > 0) {
        if (const int status = inflate(&stream, Z_BLOCK); status != Z_OK) {
            fail_as<DamagedStore>("the gzip stream is {}", status == Z_BUF_ERROR ? "cut short" : "corrupt");
        }
    }
    return plain.size() - stream.avail_out;
}

std::size_t unpack_lzma(ByteView body, std::span<std::uint8_t> plain) {
    std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, nullptr}, {LZMA_VLI_UNKNOWN, nullptr}}};
    if (body.size() < lzma_property_bytes ||
        lzma_properties_decode(filters.data(), nullptr, body.data(), lzma_property_bytes) != LZMA_OK) {
        fail_as<DamagedStore>("the LZMA properties are corrupt");
    }
    const std::unique_ptr<void, decltype(&std::free)> owner(filters[0].options, std::free);
    const auto& stated = *static_cast<const lzma_options_lzma*>(owner.get());
    lzma_options_lzma options{.lc = stated.lc, .lp = stated.lp, .pb = stated.pb};
    // No match reaches back further than the output is long, so a larger dictionary would only cost memory.
    options.dict_size = std::max<std::uint32_t>(
        LZMA_DICT_SIZE_MIN,
        static_cast<std::uint32_t>(std::min<std::size_t>(stated.dict_size, plain.size())));
    // The stream need not have an end marker, so the decoder is told where it ends.
    options.ext_flags = LZMA_LZMA1EXT_ALLOW_EOPM;
    options.ext_size_low = static_cast<std::uint32_t>(plain.size() - 1);
    filters[0] = {LZMA_FILTER_LZMA1EXT, &options};

    lzma_stream stream = LZMA_STREAM_INIT;
    const std::unique_ptr<lzma_stream, decltype(&lzma_end)> cleanup(&stream, lzma_end);
    stream.next_in = body.data() + lzma_property_bytes;
    stream.avail_in = body.size() - lzma_property_bytes;
    stream.next_out = plain.data();
    stream.avail_out = plain.size();
    if (lzma_raw_decoder(&stream, filters.data()) != LZMA_OK ||
        lzma_code(&stream, LZMA_FINISH) != LZMA_STREAM_END) {
        fail_as<DamagedStore>("the LZMA stream is corrupt, or not of the stated {} bytes", plain.size() - 1);
    }
    return plain.size() - stream.avail_out;
}

// Each packer writes into `packed`, which is large enough, and returns the part that is the body.

ByteView pack_gzip(ByteView plain, Bytes& packed) {
    z_stream stream{};
    ensure(deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, 8,
                        Z_DEFAULT_STRATEGY) == Z_OK,
           "zlib starts");
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> cleanup(&stream, deflateEnd);
    stream.next_in = plain.data();
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    ensure(deflate(&stream, Z_FINISH) == Z_STREAM_END, "gzip fits its buffer");
    return ByteView(packed).first(stream.total_out);
}

ByteView pack_lzma(ByteView plain, Bytes& packed) {
    lzma_options_lzma options{};
    lzma_lzma_preset(&options, 1);
    const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1EXT, &options}, {LZMA_VLI_UNKNOWN, nullptr}}};
    std::size_t length = lzma_property_bytes;
    ensure(lzma_properties_encode(filters.data(), packed.data()) == LZMA_OK &&
               lzma_raw_buffer_encode(filters.data(), nullptr, plain.data(), plain.size(), packed.data(),
                                      &length, packed.size()) == LZMA_OK,
           "LZMA fits its buffer");
    return ByteView(packed).first(length);
}

}  // namespace

Bytes decompress(Compression kind, ByteView body, std::size_t plain_length) {
    if (kind == Compression::none) {
        return {body.begin(), body.end()};
    }
    const auto unpack = kind == Compression::bzip2  ? bzip2::unpack
                        : kind == Compression::gzip ? unpack_gzip
                                                    : unpack_lzma;
    Bytes plain(plain_length + 1);  // The spare byte reveals a stream that is longer than stated.
    const std::size_t length = unpack(body, plain);
    if (length != plain_length) {
        fail_as<DamagedStore>("expected {} bytes when unpacked, found {}", plain_length,
                              length > plain_length ? "more" : std::to_string(length));
    }
    plain.pop_back();
    return plain;
}

Bytes compress(Compression kind, ByteView plain) {
    if (kind == Compression::none) {
        return {plain.begin(), plain.end()};
    }
    const auto pack = kind == Compression::bzip2  ? bzip2::pack
                      : kind == Compression::gzip ? pack_gzip
                                                  : pack_lzma;
    Bytes packed(plain.size() + plain.size() / 3 + 1024);
    const ByteView body = pack(plain, packed);
    return {body.begin(), body.end()};
}

std::uint32_t crc32(ByteView bytes) {
    return lzma_crc32(bytes.data(), bytes.size(), 0);
}

}  // namespace heel::cache
