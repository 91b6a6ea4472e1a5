#include <algorithm>
#include <csignal>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/output/help.hpp"
#include "cli/output/output.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

#ifdef HEEL_JEMALLOC
#include <jemalloc/jemalloc.h>

// By default jemalloc gives a block of 8 MiB back to the system at once, so a large tick would fault all its
// pages in again.
const char* malloc_conf = "oversize_threshold:0";
#endif

namespace heel::cli {
namespace {

bool is_help(std::string_view word) {
    return word == "--help" || word == "-h";
}

/// For words that name no command: a group's list, or the nearest name.
Exit explain(std::vector<std::string> typed) {
    const std::vector<Command>& commands = all_commands();
    const bool asked = std::erase_if(typed, is_help) > 0;
    const std::string prefix = typed.empty() ? "" : typed.front() + ' ';
    const bool is_group = std::ranges::any_of(
        commands, [&](const Command& command) { return command.name.starts_with(prefix); });
    if (is_group && typed.size() <= 1) {
        (asked ? print : print_to_stderr)(overview(prefix));
        return asked ? Exit::fine : Exit::trouble;
    }
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    names.insert(names.end(), {"--version", "--help"});
    const std::string two_words = typed.size() > 1 ? prefix + typed[1] : typed.front();
    const std::string& meant = is_group || nearest(two_words, names) ? two_words : typed.front();
    fail("no command is called {}{} (see `heel --help`)", quote(meant), did_you_mean(meant, names));
}

Exit run(std::vector<std::string> typed) {
    if (typed == std::vector<std::string>{"--version"}) {
        print("heel " HEEL_VERSION "\n");
        return Exit::fine;
    }
    if (!typed.empty() && typed.front() == "help") {
        typed.erase(typed.begin());
        typed.emplace_back("--help");
    }
    for (const Command& command : all_commands()) {
        const std::vector<std::string> name = split(command.name, ' ');
        if (std::ranges::mismatch(name, typed).in1 != name.end()) {
            continue;
        }
        typed.erase(typed.begin(), typed.begin() + std::ssize(name));
        if (std::ranges::any_of(typed, is_help)) {
            print(help_text(command));
            return Exit::fine;
        }
        return command.run(parse_arguments(command, typed));
    }
    return explain(typed);
}

Exit run_and_report(int count, char** words) {
    // A reader that has gone ends heel without a word, even under a parent that ignores the signal.
    std::signal(SIGPIPE, SIG_DFL);
    // A limit on a file's size is then an error like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const Exit status = run({words + 1, words + count});
        flush();
        return status;
    } catch (const std::filesystem::filesystem_error& error) {
        complain(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return Exit::trouble;
}

}  // namespace
}  // namespace heel::cli

int main(int count, char** words) {
    return static_cast<int>(heel::cli::run_and_report(count, words));
}
