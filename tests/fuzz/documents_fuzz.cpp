#include "cache/fetch/listing.hpp"
#include "decoder/claims/claims_file.hpp"
#include "decoder/claims/pins.hpp"
#include "decoder/export/source_code.hpp"
#include "decoder/pet_table/baseline.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// The text that comes with caches: claims, pins, baselines, opcode descriptions and the archive's listing.
void heel::fuzz::try_input(cache::ByteView input) {
    ignoring_errors([&] { cache::fetch::parse_listing(cache::as_text(input)); });
    ignoring_errors([&] {
        cache::ByteReader operands(input);
        decoder::OpcodeDescription::parse(cache::as_text(input)).step_over(operands);
    });
    const YamlNode document = YamlNode::parse(cache::as_text(input), "input");
    ignoring_errors([&] { decoder::accept_findings(document, {}); });
    ignoring_errors([&] { decoder::read_pins(document); });
    const decoder::Claims claims = decoder::read_claims(document);
    decoder::claims_yaml(claims);
    decoder::claims_java(claims, "");
}
