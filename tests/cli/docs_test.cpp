#include "cache/cache.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/mock_archive.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {
namespace {

std::vector<std::string> manual_pages() {
    std::vector<std::string> pages{source_path("README.md"), source_path("CHANGELOG.md")};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path());
        }
    }
    return pages;
}

/// What is between each `opening` and the next `closing`.
std::vector<std::string> enclosed(const std::string& text, std::string_view opening,
                                  std::string_view closing) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        at += opening.size();
        parts.push_back(text.substr(at, text.find(closing, at) - at));
    }
    return parts;
}

/// A page may quote a few rows of a table, whose columns are then narrower.
std::string with_single_spaces(std::string text) {
    text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(),
               text.end());
    return text;
}

struct Reader : MockArchive {
    Reader() {
        const Scratch sample;
        run_heel({"cache", "sample", sample.path()});
        const cache::Cache cache(sample.path());
        cache::disk::Containers containers;
        for (const auto& [archive, group] : {std::pair(255, 2), {2, 8}, {2, 9}, {2, 10}}) {
            containers[{archive, group}] = cache.stored(archive, group);
        }
        serve_cache(1, containers);
        serve(
            "/caches.json",
            R"([{"id":1,"scope":"runescape","game":"oldschool","builds":[{"major":149}],"timestamp":"2017-07-17"}])");
    }

    /// Runs the commands in a folder that is like the checkout, and returns what they printed.
    std::string follow(const std::string& whose, const std::string& commands) const {
        const Scratch folder;
        std::filesystem::create_directory_symlink(source_path("examples"), folder.path("examples"));
        std::filesystem::create_directory_symlink(source_path("priv"), folder.path("priv"));
        std::filesystem::create_directory_symlink(source_path("build"), folder.path("build"));
        const std::string script =
            folder.write("script", read_file(source_path("tests/cli/docs_prelude.sh")) + commands);
        const Finished run =
            Running({"env", "-C", folder.path(), "-u", "GITHUB_STEP_SUMMARY", "HEEL=" + heel_program(),
                     "ARCHIVE=" + url(), "DATABASE=" + fresh_database(), "bash", script})
                .finish();
        BOOST_CHECK_MESSAGE(run.status == 0, whose + ":\n" + run.err);
        return run.out;
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(docs_test, Reader)

BOOST_AUTO_TEST_CASE(the_commands_of_every_page_print_what_it_shows) {
    for (const std::string& page : manual_pages()) {
        const std::string text = read_file(page);
        BOOST_CHECK_MESSAGE(text.find("\n    heel ") == std::string::npos,
                            page + " has a command outside an sh block");
        const std::vector<std::string> blocks = enclosed(text, "```sh\n", "```");
        const std::string printed = blocks.empty() ? "" : with_single_spaces(follow(page, join(blocks, "")));
        for (const std::string& shown : split(join(enclosed(text, "```output\n", "```"), ""), '\n')) {
            BOOST_TEST_INFO_SCOPE(page);
            CHECK_CONTAINS(printed, with_single_spaces(shown));
        }
    }
}

BOOST_AUTO_TEST_CASE(every_command_has_an_example_that_runs_and_a_row_in_the_manual) {
    const std::string table = read_file(source_path("docs/reference/command-line.md"));
    std::string examples = "heel db import examples/accounts.csv\n";
    for (const std::string& line :
         split(enclosed(run_heel({"--help"}).out, "Commands:\n", "\n\n").at(0), '\n')) {
        const std::string name = line.substr(2, line.find("  ", 2) - 2);
        const std::string example =
            enclosed(run_heel(split(name + " --help", ' ')).out, "Example:\n  ", "\n").at(0);
        BOOST_CHECK_MESSAGE(example.starts_with("heel " + name), example);
        CHECK_CONTAINS(table, '`' + name);
        examples += example + '\n';
    }
    follow("--help", examples);
}

BOOST_AUTO_TEST_CASE(every_link_leads_to_a_file_and_a_heading) {
    for (const std::string& page : manual_pages()) {
        for (const std::string& link : enclosed(read_file(page), "](", ")")) {
            if (link.starts_with("http")) {
                continue;
            }
            const std::vector<std::string> parts = split(link, '#');
            const auto target = parts[0].empty() ? std::filesystem::path(page)
                                                 : std::filesystem::path(page).parent_path() / parts[0];
            BOOST_REQUIRE_MESSAGE(std::filesystem::exists(target), fmt::format("{}: {}", page, link));
            if (parts.size() > 1) {
                const std::vector<std::string> headings = enclosed(read_file(target), "## ", "\n");
                BOOST_CHECK_MESSAGE(std::ranges::count(headings, parts[1], slug) == 1,
                                    fmt::format("{}: {}", page, link));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
