#include "cli/output/output.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "cli/output/style.hpp"
#include "support/files.hpp"
#include "support/utf8.hpp"

namespace heel::cli {

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), text.size(), 1, stdout) != 1) {
        fail_with_errno("standard output", "cannot write");
    }
}

void flush() {
    if (std::fflush(stdout) != 0) {
        fail_with_errno("standard output", "cannot write");
    }
}

void print_to_stderr(std::string_view text) {
    std::fflush(stdout);  // so that the two come in order on one terminal
    std::fwrite(text.data(), text.size(), 1, stderr);
}

void warn(std::string_view message) {
    print_to_stderr(fmt::format("{} {}\n", styled("heel:", Style::yellow, stderr), printable(message)));
}

void complain(std::string_view message) {
    print_to_stderr(fmt::format("{} {}\n", styled("heel:", Style::red, stderr), printable(message)));
}

}  // namespace heel::cli
