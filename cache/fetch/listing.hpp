#pragma once

#include "cache/fetch/downloader.hpp"

namespace heel::cache::fetch {

/// One Old School RuneScape cache of the live game, as the OpenRS2 archive lists it.
struct Listed {
    std::int64_t id = 0;
    std::vector<std::int64_t> builds;
    /// ISO 8601, or empty where the archive does not know.
    std::string timestamp;

    /// "cache 123 (build 149, 2017-07-17)".
    std::string describe() const;
};

/// From /caches.json, oldest first, and those with no date before all others.
std::vector<Listed> parse_listing(std::string_view text);
std::vector<Listed> download_listing(Downloader& downloader);

/// The newest, of that build if one is given, and from no later than that day.
Listed choose(std::span<const Listed> listing, std::optional<std::int64_t> build,
              const std::optional<std::string>& date);

}  // namespace heel::cache::fetch
