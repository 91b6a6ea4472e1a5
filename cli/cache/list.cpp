#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cache/fetch/listing.hpp"
#include "cli/cache/archive_options.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "support/json.hpp"

namespace heel::cli {
namespace {

Exit run_cache_list(const Arguments& arguments) {
    using cache::fetch::Listed;
    const std::optional<std::int64_t> build = arguments.integer("build", 1, max_id);
    cache::fetch::Downloader downloader = given_archive(arguments);
    std::vector<Listed> listing = cache::fetch::download_listing(downloader);
    std::erase_if(listing, [&](const Listed& listed) { return build && !listed.is_of_build(*build); });
    if (listing.empty()) {
        warn(fmt::format("the archive lists no Old School RuneScape cache{}",
                         build ? fmt::format(" of build {}", *build) : ""));
    }
    json::array caches;
    Table table({"id", "build", "date", "whole"});
    for (const Listed& listed : listing) {
        const std::string date = listed.timestamp.substr(0, 10);
        caches.push_back({{"id", listed.id},
                          {"builds", to_json(listed.builds)},
                          {"date", date.empty() ? json::value() : to_json(date)},
                          {"whole", to_json(listed.whole)}});
        table.add({std::to_string(listed.id), fmt::format("{}", fmt::join(listed.builds, " ")), date,
                   !listed.whole   ? "not known yet"
                   : *listed.whole ? "yes"
                                   : "no"});
    }
    const std::string& format = arguments.choice("format");
    print(format == "json" ? pretty_json(json::object{{"caches", std::move(caches)}}) : table.render(format));
    return Exit::fine;
}

}  // namespace

Command cache_list_command() {
    return {"cache list",
            "",
            "List the live game's caches in the OpenRS2 archive, oldest first",
            "heel cache list --build 149",
            with_archive_options({{"build", "N", "only the caches of this build"},
                                  format_option({"table", "json", "csv", "markdown"})}),
            run_cache_list};
}

}  // namespace heel::cli
