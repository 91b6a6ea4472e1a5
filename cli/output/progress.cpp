#include "cli/output/progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/output/output.hpp"
#include "cli/output/style.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

constexpr std::string_view wipe_line = "\r\x1b[K";

}  // namespace

Progress::Progress() : on_terminal_(takes_escapes(stderr)) {}

Progress::~Progress() {
    if (on_terminal_) {
        print_to_stderr(wipe_line);
    }
}

void Progress::show(std::string_view what, std::uint64_t done, std::uint64_t total) {
    constexpr std::size_t bar_width = 20;
    constexpr std::size_t label_width = 50;
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (!on_terminal_ || now < next_draw_) {
        return;
    }
    next_draw_ = now + std::chrono::milliseconds(80);
    const double share =
        total > 0 ? std::min(1.0, static_cast<double>(done) / static_cast<double>(total)) : 0;
    print_to_stderr(fmt::format("{}[{:{}}] {:3.0f}% {}", wipe_line,
                                std::string(static_cast<std::size_t>(share * bar_width), '#'), bar_width,
                                100 * share, printable(what.substr(0, label_width))));
}

}  // namespace heel::cli
