#include "cache/bzip2.hpp"
#include "support/error.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// Containers of all four kinds. Whatever bzip2 gives in parts, it must also give in one.
void heel::fuzz::try_input(cache::ByteView input) {
    constexpr std::size_t header = 9;
    cache::Bytes in_parts(1 << 19);
    const cache::ByteView body = input.subspan(std::min(input.size(), header));
    if (const auto length = cache::bzip2::unpack_in_parts(body, in_parts, 3);
        length && *length < in_parts.size()) {
        in_parts.resize(*length);
        // Stating a length past 16 MiB keeps this one in one part.
        cache::Bytes whole((16 << 20) + 1);
        whole.resize(cache::bzip2::unpack(body, whole));
        ensure(whole == in_parts, "parts and whole agree");
    }
    cache::Container(input).unpack();
}
