#pragma once

#include <filesystem>

#include "cache/fetch/downloader.hpp"

namespace heel::cache::fetch {

struct WantedArchive {
    int archive = 0;
    /// The fetch fails without these.
    std::vector<int> required;
    /// Taken where the cache has them.
    std::vector<int> optional;
};

struct Fetched {
    std::size_t downloaded = 0;
    std::size_t reused = 0;
    std::uint64_t bytes = 0;
    /// Optional groups that the cache lists and the archive does not hold.
    std::vector<std::string> unavailable;
};

/// Downloads those groups of one cache into `folder`, as OpenRS2 flat files. They gather in a hidden folder
/// and move into place once all have passed their CRCs, so a failure leaves what was there, and a retry
/// resumes.
Fetched fetch_cache(Downloader& downloader, std::int64_t id, std::span<const WantedArchive> wanted,
                    const std::filesystem::path& folder);

}  // namespace heel::cache::fetch
