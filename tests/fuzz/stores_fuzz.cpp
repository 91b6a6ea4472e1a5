#include "tests/fuzz/fuzzer.hpp"

/// The disk layout, RuneLite's text and packed files. The first byte says which the rest is.
void heel::fuzz::try_input(cache::ByteView input) {
    cache::ByteReader in(input);
    const int layout = in.u8() % 3;
    if (layout == 0) {
        as_file(in.take(18), "disk/main_file_cache.idx255");
        as_file(in.take(66), "disk/main_file_cache.idx2");
    }
    constexpr std::array names{"disk/main_file_cache.dat2", "runelite/2.flatcache", "packed"};
    read_through(cache::Cache(as_file(in.take(in.remaining()), names.at(layout))));
}
