#include "cache/fetch/listing.hpp"
#include "decoder/claims_file.hpp"
#include "decoder/pet_table.hpp"
#include "decoder/pins.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// The text that comes with caches: claims, pins, pet tables and the archive's listing.
void heel::fuzz::try_input(cache::ByteView input) {
    ignoring_errors([&] { cache::fetch::parse_listing(cache::as_text(input)); });
    ignoring_errors([&] { decoder::read_pet_table(as_file(input, "table.csv")); });
    const YamlNode document = YamlNode::parse(cache::as_text(input), "input");
    ignoring_errors([&] { decoder::read_pet_table(as_file(input, "table.yaml")); });
    ignoring_errors([&] { decoder::read_pins(document); });
    decoder::claims_yaml(decoder::read_claims(document));
}
