#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "service/rules/minis/setup.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

Exit run_minis(const Arguments& arguments) {
    const std::string& path = arguments.words()[1];
    const bool write = arguments.has("write");
    const bool is_new = write && !std::filesystem::exists(path);
    const auto first_item = arguments.integer("first-item", 0, max_id - 1);
    if (first_item && !is_new) {
        fail("--first-item is for a file that --write has yet to make; ids never change");
    }
    minis::Catalogue catalogue =
        is_new ? minis::new_catalogue(
                     data_files(arguments),
                     first_item ? std::optional(static_cast<ItemId>(*first_item)) : std::nullopt)
               : minis::Catalogue(YamlNode::load(path));
    const std::vector<std::string> findings = catalogue.catch_up(YamlNode::load(arguments.words()[0]));
    std::ranges::for_each(catalogue.warnings(), warn);
    if (write) {
        write_atomically(path, catalogue.yaml());
        print(fmt::format("{} has {}; {} new or changed\n", printable(path),
                          counted(catalogue.minis().size(), "Mini"), findings.size()));
        return Exit::fine;
    }
    for (const std::string& finding : findings) {
        print(printable(finding) + '\n');
    }
    print(findings.empty() ? "every enemy has its pet\n"
                           : "run it again with --write to bring the Minis up to date\n");
    return findings.empty() ? Exit::fine : Exit::finding;
}

}  // namespace

Command minis_command() {
    return {"minis",
            "ENEMIES MINIS.yaml",
            "Check that every enemy has its Mini, for `rules: minis`",
            "heel minis examples/minis/enemies.json examples/minis/minis.yaml",
            {{"write", "", "append a Mini for each new enemy, and keep every id"},
             {"first-item", "ID", "where a new file's ids begin (default: minis.yaml's first_item)"},
             data_option()},
            run_minis};
}

}  // namespace heel::cli
