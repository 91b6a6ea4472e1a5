#pragma once

#include <optional>

#include "cache/bytes.hpp"

/// The game's bzip2: a stream without its "BZh1" header, and so always of 100 kB blocks.
namespace heel::cache::bzip2 {

/// Fills as much of `plain` as the stream can, and returns how much that is.
std::size_t unpack(ByteView body, std::span<std::uint8_t> plain);

/// Does what `unpack` does, with the blocks shared out in `parts` runs that are unpacked at once. Returns
/// nothing if that does not come out exactly right, for whatever reason, and `unpack` then decides.
std::optional<std::size_t> unpack_in_parts(ByteView body, std::span<std::uint8_t> plain, std::size_t parts);

/// Writes into `packed`, which is large enough, and returns the part of it that is the body.
ByteView pack(ByteView plain, Bytes& packed);

}  // namespace heel::cache::bzip2
