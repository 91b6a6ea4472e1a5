#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heel::cache {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Reads the format's big-endian integers and strings. Reading past the end is an Error.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    std::size_t offset() const { return offset_; }
    std::size_t remaining() const { return bytes_.size() - offset_; }

    ByteView take(std::size_t count) {
        require(count);
        offset_ += count;
        return bytes_.subspan(offset_ - count, count);
    }

    std::uint8_t peek() const {
        require(1);
        return bytes_[offset_];
    }

    std::uint8_t u8() { return take(1)[0]; }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number<2>()); }
    std::uint32_t u24() { return static_cast<std::uint32_t>(number<3>()); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number<4>()); }
    std::int8_t i8() { return static_cast<std::int8_t>(u8()); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    std::int64_t i64() { return static_cast<std::int64_t>(number<8>()); }
    /// A u16 if its top bit is clear, else a u32 without its top bit.
    std::int32_t big() { return peek() < 0x80 ? u16() : i32() & 0x7FFFFFFF; }
    /// One byte minus 1 if below 128, else a u16 minus 32769.
    std::int32_t small() { return peek() < 0x80 ? u8() - 1 : u16() - 32769; }
    /// Windows-1252 up to a zero byte, as UTF-8.
    std::string string();

private:
    template <std::size_t Width>
    std::uint64_t number() {
        const ByteView bytes = take(Width);
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < Width; ++i) {
            value = value << 8 | bytes[i];
        }
        return value;
    }

    void require(std::size_t count) const {
        if (count > remaining()) [[unlikely]] {
            fail_short(count);
        }
    }
    [[noreturn]] void fail_short(std::size_t count) const;

    ByteView bytes_;
    std::size_t offset_ = 0;
};

/// The other direction, for sample caches.
class ByteWriter {
public:
    ByteWriter& u8(std::int64_t value) { return number(value, 1); }
    ByteWriter& u16(std::int64_t value) { return number(value, 2); }
    ByteWriter& u24(std::int64_t value) { return number(value, 3); }
    ByteWriter& u32(std::int64_t value) { return number(value, 4); }
    ByteWriter& big(std::int64_t value) { return value < 0x8000 ? u16(value) : u32(value | 0x80000000); }
    ByteWriter& append(ByteView bytes);
    /// Characters that Windows-1252 lacks become "?".
    ByteWriter& string(std::string_view utf8);

    const Bytes& bytes() const { return bytes_; }

private:
    ByteWriter& number(std::int64_t value, int width);

    Bytes bytes_;
};

/// The five bytes that Windows-1252 leaves undefined become U+FFFD.
std::string from_windows_1252(ByteView bytes);

}  // namespace heel::cache
