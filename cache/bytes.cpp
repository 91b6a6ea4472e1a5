#include "cache/bytes.hpp"

#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cache {
namespace {

/// Windows-1252 differs from Unicode only in bytes 0x80 to 0x9F. Five of those are undefined, and iconv
/// refuses them.
constexpr std::u32string_view windows_1252_block =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(windows_1252_block.size() == 32);

}  // namespace

std::string from_windows_1252(ByteView bytes) {
    if (std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte < 0x80; })) {
        return std::string(as_text(bytes));
    }
    std::string text;
    for (const std::uint8_t byte : bytes) {
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_1252_block[byte - 0x80] : byte);
    }
    return text;
}

std::string ByteReader::string() {
    const std::size_t length = as_text(bytes_.subspan(offset_)).find('\0');
    if (length == std::string_view::npos) {
        fail_as<DamagedStore>("the string at offset {} has no closing zero byte", offset_);
    }
    return from_windows_1252(take(length + 1).first(length));
}

void ByteReader::fail_short(std::size_t count) const {
    fail_as<DamagedStore>("expected {} at offset {}, found {}", counted(count, "byte"), offset_,
                          remaining() == 0 ? "the end" : fmt::format("only {}", remaining()));
}

ByteWriter& ByteWriter::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
    return *this;
}

ByteWriter& ByteWriter::string(std::string_view utf8) {
    for (const char32_t point : boost::locale::conv::utf_to_utf<char32_t>(std::string(utf8))) {
        if (const std::size_t index = windows_1252_block.find(point); index != std::u32string_view::npos) {
            u8(static_cast<std::int64_t>(0x80 + index));
        } else {
            u8(point <= 0xFF ? point : U'?');
        }
    }
    return u8(0);
}

ByteWriter& ByteWriter::number(std::int64_t value, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
        bytes_.push_back(static_cast<std::uint8_t>(value >> shift));
    }
    return *this;
}

}  // namespace heel::cache
