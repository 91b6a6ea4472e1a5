#pragma once

#include "cache/fetch/downloader.hpp"

namespace heel::cache::fetch {

/// One Old School RuneScape cache of the live game, as the OpenRS2 archive lists it.
struct Listed {
    std::int64_t id = 0;
    std::vector<std::int64_t> builds;
    /// ISO 8601, or empty where the archive does not know.
    std::string timestamp;
    /// Whether the archive holds every group. Absent while it is still processing the cache.
    std::optional<bool> whole;

    /// "cache 123 (build 149, 2017-07-17)", or "builds 186 and 187" if it spans several and `build` picks
    /// none.
    std::string describe(std::optional<std::int64_t> build = std::nullopt) const;
    bool is_of_build(std::int64_t build) const;
};

/// Reads /caches.json. The oldest cache comes first, and those with no date come before all others.
std::vector<Listed> parse_listing(std::string_view text);
std::vector<Listed> download_listing(Downloader& downloader);

/// The caches of `build` if one is given, or else those from no later than the day. Throws an Error if there
/// are none.
std::vector<Listed> newest_first(std::span<const Listed> listing, std::optional<std::int64_t> build,
                                 const std::optional<std::string>& date);

}  // namespace heel::cache::fetch
