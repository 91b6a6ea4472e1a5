#pragma once

#include "cache/bytes.hpp"

namespace heel::cache {

/// The numbers are a container's first byte.
enum class Compression : std::uint8_t { none = 0, bzip2 = 1, gzip = 2, lzma = 3 };

/// Exactly `plain_length` bytes or an Error. It stops there, however much more the stream holds.
Bytes decompress(Compression kind, ByteView body, std::size_t plain_length);
Bytes compress(Compression kind, ByteView plain);

std::uint32_t crc32(ByteView bytes);

}  // namespace heel::cache
