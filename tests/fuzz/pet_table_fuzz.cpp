#include "decoder/pet_table/findings.hpp"
#include "tests/fuzz/fuzzer.hpp"

/// A server's pet table in every format, as far as its findings.
void heel::fuzz::try_input(cache::ByteView input) {
    using namespace decoder;
    const Form beaver{.key = "beaver", .item = ItemId{13322}, .follower = NpcId{6724}, .twin = NpcId{6717}};
    const Revision revision{{.pets = {{.key = "beaver", .item = beaver.item, .forms = {beaver}}}}};
    for (const char* name :
         {"table.csv", "table.yaml", "table.jsonl", "table.toml", "Table.java", "Table.kt"}) {
        ignoring_errors([&] {
            check_pet_table(choose_columns(read_tables(as_file(input, name)), {}, revision.claims, name).rows,
                            revision);
        });
    }
}
