#include "decoder/claims/claims_file.hpp"
#include "decoder/claims/derive.hpp"
#include "decoder/claims/pins.hpp"
#include "decoder/export/sample.hpp"
#include "priv/built_in.hpp"
#include "support/error.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/harness/paths.hpp"

/// Pins, applied to the sample cache. The claims that they give must read back.
void heel::fuzz::try_input(cache::ByteView input) {
    using namespace decoder;
    static const Catalogue sample = [] {
        const test::Scratch scratch;
        write_sample_cache(read_claims(DataFiles(priv::built_in()).yaml("claims.yaml")),
                           scratch.path("cache"));
        return Catalogue::read(cache::Cache(scratch.path("cache")));
    }();
    const Derivation derivation(sample, read_pins(YamlNode::parse(cache::as_text(input), "pins")));
    try {
        read_claims(YamlNode::parse(claims_yaml(derivation.claims()), "claims"));
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}
