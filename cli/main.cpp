#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

std::vector<Command> all_commands() {
    return {claims_command(),       check_command(),          diff_command(),        dump_command(),
            cache_info_command(),   cache_verify_command(),   cache_cat_command(),   cache_fetch_command(),
            cache_sample_command(), rates_list_command(),     rates_show_command(),  rates_odds_command(),
            rates_plan_command(),   rates_simulate_command(), rates_audit_command(), serve_command(),
            replay_command(),       minis_command(),          db_migrate_command(),  db_import_command(),
            db_export_command(),    db_history_command()};
}

std::string overview(const std::vector<Command>& commands, std::string_view prefix) {
    std::string text =
        "heel: the pet system that a game server plugs in\n\nUsage: heel COMMAND [ARGUMENTS]\n\nCommands:\n";
    for (const Command& command : commands) {
        if (command.name.starts_with(prefix)) {
            text += fmt::format("  {:16}{}\n", command.name, split(command.summary, '\n').front());
        }
    }
    return text + "\n`heel COMMAND --help` says more. Exit status: 0 fine, 1 a finding, 2 trouble.\n";
}

bool is_help(std::string_view word) {
    return word == "--help" || word == "-h";
}

/// For words that name no command: a group's list, or the nearest name.
Exit explain(const std::vector<Command>& commands, std::vector<std::string> typed) {
    const bool asked = std::erase_if(typed, is_help) > 0;
    const std::string prefix = typed.empty() ? "" : typed.front() + ' ';
    const bool is_group = std::ranges::any_of(
        commands, [&](const Command& command) { return command.name.starts_with(prefix); });
    if (is_group && typed.size() <= 1) {
        (asked ? print : print_to_stderr)(overview(commands, prefix));
        return asked ? Exit::fine : Exit::trouble;
    }
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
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
    const std::vector<Command> commands = all_commands();
    for (const Command& command : commands) {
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
    return explain(commands, typed);
}

Exit run_and_report(int count, char** words) {
    try {
        const Exit status = run({words + 1, words + count});
        flush();
        return status;
    } catch (const std::filesystem::filesystem_error& error) {
        warn(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::exception& error) {
        warn(error.what());
    }
    return Exit::trouble;
}

}  // namespace
}  // namespace heel::cli

int main(int count, char** words) {
    return static_cast<int>(heel::cli::run_and_report(count, words));
}
