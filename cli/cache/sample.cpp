#include "decoder/export/sample.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "decoder/claims/claims_file.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

Exit run_cache_sample(const Arguments& arguments) {
    const decoder::Claims claims = decoder::read_claims(data_files(arguments).yaml("claims.yaml"));
    decoder::write_sample_cache(claims, arguments.words()[0]);
    print(fmt::format("wrote a synthetic cache of {} to {}\n", counted(claims.pets.size(), "pet"),
                      printable(arguments.words()[0])));
    return Exit::fine;
}

}  // namespace

Command cache_sample_command() {
    return {"cache sample",
            "DIR",
            "Write a small synthetic cache of the default roster",
            "heel cache sample sample-cache",
            {data_option()},
            run_cache_sample};
}

}  // namespace heel::cli
