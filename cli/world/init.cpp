#include <algorithm>

#include "cli/cache/cache_options.hpp"
#include "cli/claims/claims_text.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "decoder/claims/claims_file.hpp"
#include "service/world_file.hpp"
#include "support/dates.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view world_text =
    R"(# A world for `heel serve`. docs/reference/world-file.md explains every key.
world: main
rules: osrs
claims: claims.yaml

# {}
# The era sets the rates, and the defaults of insurance, no_room and prices.
era: {}
reach: all

# insurance: automatic    # or paid
# no_room: reclaimable    # or nothing, or bank
# prices: {{insure: 0, reclaim: 0}}
# rate_multiplier: 2

# Your own pets, and your changes to the rates. docs/guides/own-pets.md has more examples.
# pets:
#   - {{key: gecko, name: Gecko, item: 60000, npc: 30000, drops: [{{npcs: [30001], one_in: 500}}]}}
# rates:
#   boss/kraken: {{one_in: 1500, npcs: [494, 30002]}}
)";

struct FittedEra {
    std::string era;
    std::string why;
};

/// The roster fits any day from the release of its newest pet to the eve of the next.
FittedEra era_of(const decoder::Claims& claims, const rates::RateTable& today) {
    std::string newest;
    for (const rates::Rate& rate : today.rates()) {
        newest = claims.find(rate.item) ? std::max(newest, rate.released) : newest;
    }
    std::optional<std::string> next;
    for (const rates::Rate& rate : today.rates()) {
        next = rate.released > newest ? std::min(rate.released, next.value_or(rate.released)) : next;
    }
    if (!next) {
        return {"today", "The cache has the newest pet that heel knows of."};
    }
    const std::string_view usual = rates::Era::classic_day;
    return {newest <= usual && usual < *next ? std::string(usual) : day_before(*next),
            fmt::format("The cache's pets are those of any day from {} to {}.", newest, day_before(*next))};
}

Exit run_init(const Arguments& arguments) {
    const fs::path folder = arguments.word(1).value_or("");
    const fs::path claims_path = folder / "claims.yaml";
    const fs::path world_path = folder / "world.yaml";
    for (const fs::path& path : {claims_path, world_path}) {
        if (fs::exists(fs::symlink_status(path))) {
            fail(
                "{} is there already; name another folder, or update the claims with `heel claims CACHE "
                "--write {}`",
                path.string(), claims_path.string());
        }
    }
    const decoder::Claims claims = read_revision(arguments.words()[0], arguments).claims;
    const DataFiles data = data_files(arguments);
    const FittedEra fitted = era_of(claims, rates::RateTable::load(data));

    if (std::error_code error; !folder.empty() && !fs::create_directories(folder, error) && error) {
        fail("{}: cannot make the folder: {}", folder.string(), error.message());
    }
    write_atomically(claims_path, decoder::claims_yaml(claims));
    try {
        write_atomically(world_path, fmt::format(world_text, fitted.why, fitted.era));
        std::ranges::for_each(service::WorldFile::load(world_path).make_rules(data)->reports.warnings, warn);
    } catch (const Error&) {
        fs::remove(claims_path);
        fs::remove(world_path);
        throw;
    }
    print(fmt::format("Wrote {}: {}\n{}Wrote {}, with era {}. {}\nStart it with: heel serve {}\n",
                      printable(claims_path.string()), claims_summary(claims),
                      partial_read_line(claims.skipped), printable(world_path.string()), fitted.era,
                      fitted.why, printable(world_path.string())));
    return Exit::fine;
}

}  // namespace

Command init_command() {
    return {"init",
            "CACHE [DIR]",
            "Write a working world for a cache\nIt writes claims.yaml and world.yaml into DIR (default: "
            "here), and "
            "overwrites nothing.",
            "heel init sample-cache my-world",
            with_cache_options({pins_option(), data_option()}),
            run_init};
}

}  // namespace heel::cli
