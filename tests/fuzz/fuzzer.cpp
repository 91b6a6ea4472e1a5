#include "tests/fuzz/fuzzer.hpp"

#include <fstream>

#include "cache/verify.hpp"
#include "support/error.hpp"
#include "tests/harness/paths.hpp"

namespace heel::fuzz {

std::string as_file(cache::ByteView input, std::string_view name) {
    static const test::Scratch scratch;
    std::filesystem::create_directories(std::filesystem::path(scratch.path(name)).parent_path());
    std::ofstream(scratch.path(name), std::ios::binary) << cache::as_text(input);
    return scratch.path(name);
}

void ignoring_errors(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

void read_through(const cache::Cache& cache) {
    cache::verify(cache);
    for (const int group : {8, 9, 10}) {
        ignoring_errors([&] { cache.group(2, group); });
    }
}

}  // namespace heel::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    heel::fuzz::ignoring_errors([&] { heel::fuzz::try_input({data, size}); });
    return 0;
}
