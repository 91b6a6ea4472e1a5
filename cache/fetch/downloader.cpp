#include "cache/fetch/downloader.hpp"

#include <thread>

#include "cache/container.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::cache::fetch {
namespace {

/// The status is 0 if the transfer broke.
bool is_hopeless(const HttpClient::Reply& reply) {
    const bool is_too_long = reply.status != 0 && !reply.body;
    return is_too_long ||
           (reply.status >= 300 && reply.status < 500 && reply.status != 408 && reply.status != 429);
}

}  // namespace

Downloader::Downloader(std::string base_url, Patience patience, ProgressCallback progress)
    : client_(
          std::move(base_url), "the archive's URL",
          {.stall = patience.timeout, .whole_transfer = 20 * patience.timeout, .max_bytes = max_group_bytes}),
      patience_(patience),
      progress_(std::move(progress)) {}

std::optional<Bytes> Downloader::get(const std::string& path, const std::function<void(ByteView)>& check) {
    constexpr std::chrono::milliseconds longest_pause{10'000};
    const auto show_progress = [&](std::uint64_t received, std::uint64_t total) {
        if (progress_) {
            progress_(path, received, total);
        }
    };
    std::chrono::milliseconds pause = patience_.first_pause;
    for (int attempt = 1;; ++attempt) {
        HttpClient::Reply reply;
        try {
            reply = client_.get(path, show_progress);
            if (!reply.body) {
                fail("the reply is over the limit of {} MiB", max_group_bytes >> 20);
            }
            if (reply.status == 404) {
                return std::nullopt;
            }
            if (reply.status != 200) {
                fail("the server answered {}", reply.status);
            }
            check(*reply.body);
            return std::move(reply.body);
        } catch (const Error& error) {
            if (is_hopeless(reply) || attempt > patience_.retries) {
                fail("{}{}: {} (after {})", client_.base_url(), path, error.what(),
                     counted(attempt, "attempt"));
            }
        }
        if (reply.retry_after > patience_.longest_wait) {
            fail("{}{}: the server asks for a wait of {} s, over the limit of {} s; try again then",
                 client_.base_url(), path, reply.retry_after.count(), patience_.longest_wait.count());
        }
        std::this_thread::sleep_for(
            std::max<std::chrono::milliseconds>(std::min(pause, longest_pause), reply.retry_after));
        pause *= 2;
    }
}

}  // namespace heel::cache::fetch
