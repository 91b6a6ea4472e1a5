#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string_view>

namespace heel::cli {

/// A progress bar on stderr, if that takes escapes. It is wiped at the end. Safe from several threads.
class Progress {
public:
    Progress();
    ~Progress();

    /// `total` is 0 if it is not known.
    void show(std::string_view what, std::uint64_t done, std::uint64_t total);

private:
    bool on_terminal_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace heel::cli
