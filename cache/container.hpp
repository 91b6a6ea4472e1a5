#pragma once

#include "cache/compression.hpp"

namespace heel::cache {

/// The most that one group may hold, packed or unpacked. Build 208's largest definition group is 1.1 MiB.
inline constexpr std::size_t max_group_bytes = std::size_t{32} << 20;

/// A view of one group as it is stored: a header, a body and perhaps a version trailer.
class Container {
public:
    explicit Container(ByteView stored);

    Compression compression() const { return compression_; }
    /// What the reference table's CRC covers.
    ByteView without_trailer() const { return without_trailer_; }
    Bytes unpack() const;

private:
    Compression compression_ = Compression::none;
    std::size_t plain_length_ = 0;
    ByteView body_;
    ByteView without_trailer_;
};

/// A container with no trailer.
Bytes pack_container(Compression compression, ByteView plain);

}  // namespace heel::cache
