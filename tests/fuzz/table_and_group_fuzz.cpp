#include "support/error.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// Reference tables, which must also survive a round trip, and groups of files.
void heel::fuzz::try_input(cache::ByteView input) {
    for (const std::vector<int>& ids : {std::vector{0, 1}, std::vector{1, 5, 9}}) {
        ignoring_errors([&] { cache::Group({input.begin(), input.end()}, ids).find(5); });
    }
    const cache::ReferenceTable table = cache::decode_reference_table(input);
    ensure(cache::decode_reference_table(cache::encode_reference_table(table)) == table,
           "a table round-trips");
}
