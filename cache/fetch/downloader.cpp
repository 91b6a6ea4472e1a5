#include "cache/fetch/downloader.hpp"

#include <thread>

#include <curl/curl.h>

#include "cache/container.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cache::fetch {

struct Downloader::Transfer {
    const std::string& path;
    const ProgressCallback& progress;
    Bytes body;

    static std::size_t receive(char* data, std::size_t /*one*/, std::size_t count, void* self) {
        Bytes& body = static_cast<Transfer*>(self)->body;
        body.insert(body.end(), data, data + count);
        return body.size() > max_group_bytes ? 0 : count;
    }

    static int advance(void* self, curl_off_t total, curl_off_t received, curl_off_t /*to_send*/,
                       curl_off_t /*sent*/) {
        if (const auto& transfer = *static_cast<Transfer*>(self); transfer.progress) {
            transfer.progress(transfer.path, received, total);
        }
        return 0;
    }
};

Downloader::Downloader(std::string base_url, Patience patience, ProgressCallback progress)
    : base_url_(std::move(base_url)),
      patience_(patience),
      progress_(std::move(progress)),
      curl_(curl_easy_init(), curl_easy_cleanup) {
    ensure(curl_ != nullptr, "libcurl starts");
    if (!lower(base_url_).starts_with("http://") && !lower(base_url_).starts_with("https://")) {
        fail_as<BadInput>("the archive's URL must start with http:// or https://, unlike {}",
                          quote(base_url_));
    }
    base_url_.erase(base_url_.find_last_not_of('/') + 1);
    const long seconds = patience_.timeout.count();
    CURL* curl = curl_.get();
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "heel");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 5L);
    curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 100L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 20 * seconds);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, Transfer::receive);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, Transfer::advance);
}

long Downloader::perform(Transfer& transfer) {
    CURL* curl = curl_.get();
    curl_easy_setopt(curl, CURLOPT_URL, (base_url_ + transfer.path).c_str());
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
    const CURLcode result = curl_easy_perform(curl);
    if (transfer.body.size() > max_group_bytes) {
        fail("the reply is over the limit of {} MiB", max_group_bytes >> 20);
    }
    if (result != CURLE_OK) {
        throw Error(curl_easy_strerror(result));
    }
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

std::optional<Bytes> Downloader::get(const std::string& path, const std::function<void(ByteView)>& check) {
    constexpr std::chrono::milliseconds longest_pause{10'000};
    std::chrono::milliseconds pause = patience_.first_pause;
    for (int attempt = 1;; ++attempt) {
        Transfer transfer{path, progress_};
        long status = 0;
        try {
            status = perform(transfer);
            if (status == 404) {
                return std::nullopt;
            }
            if (status != 200) {
                fail("the server answered {}", status);
            }
            check(transfer.body);
            return std::move(transfer.body);
        } catch (const Error& error) {
            const bool hopeless = (status >= 300 && status < 500 && status != 408 && status != 429) ||
                                  transfer.body.size() > max_group_bytes;
            if (hopeless || attempt > patience_.retries) {
                fail("{}{}: {} (after {})", base_url_, path, error.what(), counted(attempt, "attempt"));
            }
        }
        curl_off_t asked = 0;
        curl_easy_getinfo(curl_.get(), CURLINFO_RETRY_AFTER, &asked);
        if (asked > patience_.longest_wait.count()) {
            fail("{}{}: the server asks for a wait of {} s, over the limit of {} s; try again then",
                 base_url_, path, asked, patience_.longest_wait.count());
        }
        std::this_thread::sleep_for(
            std::max<std::chrono::milliseconds>(std::min(pause, longest_pause), std::chrono::seconds(asked)));
        pause *= 2;
    }
}

}  // namespace heel::cache::fetch
