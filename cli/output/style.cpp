#include "cli/output/style.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

namespace heel::cli {

bool takes_escapes(std::FILE* stream) {
    const auto setting = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return ::isatty(::fileno(stream)) == 1 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

std::string styled(std::string_view text, Style style, std::FILE* stream) {
    return takes_escapes(stream) ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text)
                                 : std::string(text);
}

}  // namespace heel::cli
