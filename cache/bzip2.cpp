#include "cache/bzip2.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <bitset>

#include <bzlib.h>

#include "support/error.hpp"
#include "support/parallel.hpp"

namespace heel::cache::bzip2 {
namespace {

constexpr std::string_view header = "BZh1";
// A block, and the stream's end, each start with 48 such bits and a CRC of 32, at any bit of a byte.
constexpr std::uint64_t block_magic = 0x314159265359;
constexpr std::uint64_t end_magic = 0x177245385090;
constexpr std::size_t magic_bits = 48;
constexpr std::size_t crc_bits = 32;

char* as_buffer(const void* bytes) {
    return static_cast<char*>(const_cast<void*>(bytes));  // libbz2 declares even its input without const.
}

class Stream {
public:
    explicit Stream(ByteView body) {
        ensure(BZ2_bzDecompressInit(&stream_, 0, 0) == BZ_OK, "libbz2 starts");
        feed(as_bytes(header));
        BZ2_bzDecompress(&stream_);
        feed(body);
    }
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { BZ2_bzDecompressEnd(&stream_); }

    bool ended() const { return ended_; }

    /// Fills `into`, unless the stream ends first.
    std::size_t read(std::span<std::uint8_t> into) {
        stream_.next_out = as_buffer(into.data());
        stream_.avail_out = static_cast<unsigned>(into.size());
        const int status = BZ2_bzDecompress(&stream_);
        ended_ = status == BZ_STREAM_END;
        if (!ended_ && (status != BZ_OK || stream_.avail_out > 0)) {
            fail_as<DamagedStore>("the bzip2 stream is {}", status == BZ_OK ? "cut short" : "corrupt");
        }
        return into.size() - stream_.avail_out;
    }

private:
    void feed(ByteView bytes) {
        stream_.next_in = as_buffer(bytes.data());
        stream_.avail_in = static_cast<unsigned>(bytes.size());
    }

    bz_stream stream_{};
    bool ended_ = false;
};

/// Reads up to 56 bits, which is what eight bytes hold at any shift. Bits past the end read as zeros.
std::uint64_t bits_at(ByteView bytes, std::size_t bit, std::size_t count) {
    std::uint64_t window = 0;
    for (std::size_t i = bit / 8; i < bit / 8 + 8; ++i) {
        window = window << 8 | (i < bytes.size() ? bytes[i] : 0);
    }
    return window << (bit % 8) >> (64 - count);
}

/// Finds the bit at which each block starts, and then the stream's end. Data can look like either by chance,
/// so the caller checks the CRCs.
std::vector<std::size_t> find_boundaries(ByteView body) {
    // A magic's second and third bytes are whole whatever its shift, and they rule out nearly every position.
    std::bitset<1 << 16> may_follow_start;
    for (std::size_t shift = 0; shift < 8; ++shift) {
        may_follow_start.set(block_magic >> (24 + shift) & 0xFFFF).set(end_magic >> (24 + shift) & 0xFFFF);
    }
    std::vector<std::size_t> boundaries;
    for (std::size_t byte = 0; byte + 2 < body.size(); ++byte) {
        if (!may_follow_start[body[byte + 1] << 8 | body[byte + 2]]) {
            continue;
        }
        const std::uint64_t window = bits_at(body, 8 * byte, magic_bits + 8);
        for (std::size_t shift = 0; shift < 8; ++shift) {
            const std::uint64_t found = window >> (8 - shift) & ((std::uint64_t{1} << magic_bits) - 1);
            if (found == block_magic || found == end_magic) {
                boundaries.push_back(8 * byte + shift);
            }
            if (found == end_magic) {
                return boundaries;
            }
        }
    }
    return {};
}

/// A bzip2 stream's CRC is made from those of its blocks, so it can be computed without unpacking them.
std::uint32_t combined_crc(ByteView body, std::span<const std::size_t> boundaries) {
    std::uint32_t crc = 0;
    for (const std::size_t start : boundaries.first(boundaries.size() - 1)) {
        crc = std::rotl(crc, 1) ^ static_cast<std::uint32_t>(bits_at(body, start + magic_bits, crc_bits));
    }
    return crc;
}

/// Copies the blocks between these boundaries into a stream of their own, since libbz2 reads only streams.
Bytes cut_stream(ByteView body, std::span<const std::size_t> boundaries) {
    std::size_t length = boundaries.back() - boundaries.front();
    const std::uint8_t* from = body.data() + boundaries.front() / 8;
    const std::size_t shift = boundaries.front() % 8;
    Bytes stream((length + magic_bits + crc_bits + 7) / 8);
    // Reading one byte past the last block is safe, because a magic number always follows it.
    for (std::size_t i = 0; i <= length / 8; ++i) {
        stream[i] = static_cast<std::uint8_t>(from[i] << shift | from[i + 1] >> (8 - shift));
    }
    stream[length / 8] &= static_cast<std::uint8_t>(0xFF00 >> (length % 8));
    const auto append = [&](std::uint64_t value, std::size_t count) {
        for (; count > 0; --count, ++length) {
            stream[length / 8] |= static_cast<std::uint8_t>((value >> (count - 1) & 1) << (7 - length % 8));
        }
    };
    append(end_magic, magic_bits);
    append(combined_crc(body, boundaries), crc_bits);
    return stream;
}

/// `room` is shared with the other parts, so that together they cannot outgrow the stated length.
Bytes unpack_part(ByteView body, std::atomic<std::int64_t>& room) {
    constexpr std::size_t step = std::size_t{1} << 15;
    Bytes plain;
    plain.reserve(std::max<std::int64_t>(room, 0) + step);  // Unused pages cost no memory.
    for (Stream stream(body); !stream.ended();) {
        const std::size_t had = plain.size();
        plain.resize(had + step);
        const std::size_t count = stream.read(std::span(plain).subspan(had));
        plain.resize(had + count);
        room -= static_cast<std::int64_t>(count);
        if (room < 0) {
            fail_as<DamagedStore>("the bzip2 stream runs on");
        }
    }
    return plain;
}

}  // namespace

std::optional<std::size_t> unpack_in_parts(ByteView body, std::span<std::uint8_t> plain, std::size_t parts) {
    const std::vector<std::size_t> boundaries = find_boundaries(body);
    if (boundaries.size() < 3 || boundaries.front() != 0 ||
        boundaries.back() + magic_bits + crc_bits > 8 * body.size() ||
        combined_crc(body, boundaries) != bits_at(body, boundaries.back() + magic_bits, crc_bits)) {
        return std::nullopt;
    }
    const std::size_t blocks = boundaries.size() - 1;
    std::vector<Bytes> outputs(std::min(parts, blocks));
    std::atomic<std::int64_t> room = std::ssize(plain);
    try {
        parallel_for(outputs.size(), [&](std::size_t part) {
            const std::size_t first = part * blocks / outputs.size();
            const std::size_t end = (part + 1) * blocks / outputs.size();
            outputs[part] =
                unpack_part(cut_stream(body, std::span(boundaries).subspan(first, end - first + 1)), room);
        });
    } catch (const Error&) {
        return std::nullopt;
    }
    auto end = plain.begin();
    for (const Bytes& output : outputs) {
        end = std::ranges::copy(output, end).out;
    }
    return end - plain.begin();
}

std::size_t unpack(ByteView body, std::span<std::uint8_t> plain) {
    // Unpacking in parts briefly holds the output twice, which is too much memory for the largest groups.
    constexpr std::size_t largest_in_parts = std::size_t{16} << 20;
    if (const unsigned cores = spare_cores(); cores > 1 && plain.size() <= largest_in_parts) {
        if (const auto length = unpack_in_parts(body, plain, cores)) {
            return *length;
        }
    }
    return Stream(body).read(plain);
}

ByteView pack(ByteView plain, Bytes& packed) {
    auto length = static_cast<unsigned>(packed.size());
    const int status = BZ2_bzBuffToBuffCompress(as_buffer(packed.data()), &length,
                                                as_buffer(plain.empty() ? packed.data() : plain.data()),
                                                static_cast<unsigned>(plain.size()), 1, 0, 0);
    ensure(status == BZ_OK, "bzip2 fits its buffer");
    return ByteView(packed).first(length).subspan(header.size());
}

}  // namespace heel::cache::bzip2
