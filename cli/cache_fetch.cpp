#include "cache/fetch/fetch.hpp"
#include "cache/fetch/listing.hpp"
#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "decoder/definitions.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

namespace fetch = cache::fetch;
using namespace decoder;

const std::vector<fetch::WantedArchive> groups_we_read{
    {config_archive, {Enum::group, Npc::group, Item::group}, {Param::group, Struct::group}},
    {names_archive, {}, {Item::names_group, Npc::names_group}},
};

/// What it did, in a line or two.
std::string download(const Arguments& arguments, std::vector<std::string>& warnings) {
    const std::optional<std::int64_t> id = arguments.integer("id", 0, max_id);
    const std::optional<std::int64_t> build = arguments.integer("build", 1, max_id);
    fetch::Patience patience;
    patience.timeout =
        std::chrono::seconds(arguments.integer("timeout", 1, 3'600).value_or(patience.timeout.count()));
    patience.retries = static_cast<int>(arguments.integer("retries", 0, 10).value_or(patience.retries));

    Progress progress;
    fetch::Downloader downloader(arguments.text("archive-url").value_or("https://archive.openrs2.org"),
                                 patience, std::bind_front(&Progress::show, &progress));
    const fetch::Listed chosen =
        id ? fetch::Listed{*id}
           : fetch::choose(fetch::download_listing(downloader), build, arguments.text("date"));
    const fetch::Fetched fetched =
        fetch::fetch_cache(downloader, chosen.id, groups_we_read, arguments.words()[0]);
    for (const std::string& group : fetched.unavailable) {
        warnings.push_back(fmt::format(
            "the archive does not hold {}, which this cache lists; claims do not need it", group));
    }
    return fmt::format("{} is in {}: {} downloaded ({} bytes), {} reused\n",
                       id ? fmt::format("cache {}", *id) : chosen.describe(), printable(arguments.words()[0]),
                       counted(fetched.downloaded, "group"),
                       grouped(static_cast<std::int64_t>(fetched.bytes)), fetched.reused);
}

Exit run_cache_fetch(const Arguments& arguments) {
    if (std::ranges::count_if(std::array{"id", "build", "date", "latest"},
                              [&](const char* option) { return arguments.has(option); }) != 1) {
        fail("give exactly one of --id, --build, --date and --latest");
    }
    if (const auto date = arguments.text("date"); date && !is_iso_date(*date)) {
        fail("--date must be a day such as 2017-07-17, not {}", quote(*date));
    }
    std::vector<std::string> warnings;
    print(download(arguments, warnings));
    std::ranges::for_each(warnings, warn);
    return Exit::fine;
}

}  // namespace

Command cache_fetch_command() {
    return {"cache fetch",
            "DIR",
            "Download the groups that heel reads from the OpenRS2 archive",
            "heel cache fetch --build 149 cache-149",
            {{"id", "N", "the cache with this id in the archive"},
             {"build", "N", "the newest cache of this build"},
             {"date", "YYYY-MM-DD", "the newest cache from this day (UTC) or before"},
             {"latest", "", "the newest cache"},
             {"archive-url", "URL", "default: https://archive.openrs2.org"},
             {"timeout", "SECONDS", "for a connection or a stalled transfer (default: 30)"},
             {"retries", "N", "of each request (default: 3)"}},
            run_cache_fetch};
}

}  // namespace heel::cli
