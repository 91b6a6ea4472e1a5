#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "cache/fetch/http_client.hpp"

namespace heel::cache::fetch {

struct Patience {
    /// The longest wait for a connection, or for a transfer that has stalled. A whole transfer may take
    /// twenty times this.
    std::chrono::seconds timeout{30};
    int retries = 3;
    /// The pause doubles with each retry.
    std::chrono::milliseconds first_pause{250};
    /// The longest Retry-After that is waited for. A longer one is an Error.
    std::chrono::seconds longest_wait{600};
};

/// Called as bytes arrive. `total` is 0 until it is known.
using ProgressCallback =
    std::function<void(std::string_view what, std::uint64_t received, std::uint64_t total)>;

/// Downloads files from an archive, and tries again where that may help.
class Downloader {
public:
    Downloader(std::string base_url, Patience patience, ProgressCallback progress = {});

    /// Nothing on a 404. A broken transfer, a 429, a 5xx, and a body on which `check` throws are tried again.
    std::optional<Bytes> get(const std::string& path, const std::function<void(ByteView)>& check);

private:
    HttpClient client_;
    Patience patience_;
    ProgressCallback progress_;
};

}  // namespace heel::cache::fetch
