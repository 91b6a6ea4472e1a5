#include "cli/cache/archive_options.hpp"

namespace heel::cli {

std::vector<Option> with_archive_options(std::vector<Option> options) {
    options.insert(options.end(),
                   {{"archive-url", "URL", "default: https://archive.openrs2.org"},
                    {"timeout", "SECONDS", "for a connection or a stalled transfer (default: 30)"},
                    {"retries", "N", "of each request (default: 3)"}});
    return options;
}

cache::fetch::Downloader given_archive(const Arguments& arguments, cache::fetch::ProgressCallback progress) {
    cache::fetch::Patience patience;
    patience.timeout =
        std::chrono::seconds(arguments.integer("timeout", 1, 3'600).value_or(patience.timeout.count()));
    patience.retries = static_cast<int>(arguments.integer("retries", 0, 10).value_or(patience.retries));
    return {arguments.text("archive-url").value_or("https://archive.openrs2.org"), patience,
            std::move(progress)};
}

}  // namespace heel::cli
