#include <csignal>

#include <sys/resource.h>

#include "support/data_files.hpp"
#include "support/dates.hpp"
#include "support/files.hpp"
#include "support/line_reader.hpp"
#include "support/numbers.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "support/yaml.hpp"
#include "support/yaml_writer.hpp"
#include "tests/harness/check.hpp"

namespace heel::test {
namespace {

std::string lines_of(std::string_view content) {
    const Scratch scratch;
    LineReader reader(scratch.write("lines", content), 1 << 20);
    std::string all;
    while (const auto line = reader.next()) {
        all += fmt::format("[{}]", *line);
    }
    return all;
}

YamlNode yaml(std::string_view text) {
    return YamlNode::parse(text, "f.yaml");
}

/// Makes a write fail part of the way through, as a full disk does.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit limit{bytes, old_limit_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        ::setrlimit(RLIMIT_FSIZE, &old_limit_);
        std::signal(SIGXFSZ, old_handler_);
    }

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

}  // namespace

BOOST_AUTO_TEST_SUITE(text_files_test)

BOOST_AUTO_TEST_CASE(lines_read_alike_however_they_were_saved) {
    using namespace std::string_view_literals;
    for (const auto saved : {"a\n\né\n"sv, "a\r\n\r\né"sv, "a\r\ré\r"sv,
                             "\xEF\xBB\xBF"
                             "a\n\né"sv,
                             "\xFF\xFE"
                             "a\0\n\0\n\0\xE9\0"sv}) {
        BOOST_CHECK_EQUAL(lines_of(saved), "[a][][é]");
    }
}

BOOST_AUTO_TEST_CASE(a_line_ending_may_straddle_two_reads) {
    const std::string line((1 << 16) - 1, 'x');
    BOOST_CHECK_EQUAL(lines_of(line + "\r\nb"), fmt::format("[{}][b]", line));
}

BOOST_AUTO_TEST_CASE(an_endless_line_is_refused) {
    CHECK_FAILS_AS(BadInput, lines_of("a\n" + std::string(2 << 20, 'x')),
                   "lines:2: the line is longer than the limit of 1 MiB");
}

BOOST_AUTO_TEST_CASE(yaml_takes_a_bom_crlf_and_any_case) {
    BOOST_CHECK_EQUAL(yaml("\xEF\xBB\xBFRate-Multiplier: 3,000\r\n").at("rate_multiplier").integer(1, 5000),
                      3000);
}

BOOST_AUTO_TEST_CASE(a_comment_does_not_swallow_a_yaml_file_whose_lines_end_in_cr) {
    const Scratch scratch;
    BOOST_CHECK_EQUAL(YamlNode::load(scratch.write("f.yaml", "# ours\rleash: 3\r")).at("leash").text(), "3");
}

BOOST_AUTO_TEST_CASE(yaml_mistakes_name_the_line) {
    CHECK_FAILS_AS(BadInput, yaml("a: 1\nA: 2"), "f.yaml:2: \"A\" is given twice");
    CHECK_FAILS_AS(BadInput, yaml("a: 1\nb: [1"), "f.yaml:2: not valid YAML");
    CHECK_FAILS_AS(BadInput, yaml("a: 1\n---\nb: 2"), "f.yaml:3: a second document");
    CHECK_FAILS_AS(BadInput, yaml("a: 1\nb: x").at("b").integer(0, 9),
                   "f.yaml:2: b: expected a whole number from 0 to 9, found \"x\"");
    CHECK_FAILS_AS(BadInput, yaml("a: caf\xE9"), "save the file as UTF-8");
    CHECK_FAILS_AS(BadInput, yaml(","), "f.yaml:1: not valid YAML");
}

BOOST_AUTO_TEST_CASE(yaml_aliases_cannot_explode) {
    std::string bomb = "l0: &l0 [x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        bomb += fmt::format("l{0}: &l{0} [*l{1}, *l{1}, *l{1}, *l{1}, *l{1}, *l{1}]\n", level, level - 1);
    }
    CHECK_FAILS_AS(BadInput, yaml(bomb), "larger than 64 MiB in memory");
    CHECK_FAILS_AS(BadInput, yaml("&a [*a]"), "contains it");
}

BOOST_AUTO_TEST_CASE(yaml_that_we_write_reads_back_as_text) {
    for (const std::string text : {"null", "12", "yes", "a: b", "", "- x", "#", "Vet'ion \"jr\"\n"}) {
        BOOST_CHECK_EQUAL(yaml(yaml_text({{"k", text}})).at("k").text(), text);
    }
    // YamlNode reads every scalar as text, so only the quotes show what another reader would make of these.
    for (const std::string text : {"12", "yes"}) {
        CHECK_CONTAINS(yaml_text({{"k", text}}), fmt::format("k: \"{}\"", text));
    }
}

BOOST_AUTO_TEST_CASE(a_terminal_obeys_nothing_in_printable_text) {
    BOOST_CHECK_EQUAL(printable("é\x1b[2J\n\xC2\x9B\xFF"), "é\\x1b[2J\\x0a\\xc2\\x9b\\xff");
}

BOOST_AUTO_TEST_CASE(only_real_thousands_separators_are_taken) {
    BOOST_CHECK(parse_grouped_integer("1,795,758") == 1795758);
    BOOST_CHECK(parse_grouped_integer("1\u00A0795\u00A0758") == 1795758);
    BOOST_CHECK(!parse_grouped_integer("1,5") && !parse_grouped_integer("0,500") &&
                !parse_grouped_integer("1.000"));
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_nothing_behind) {
    const Scratch scratch;
    const std::string old_file = scratch.write("old", "as it was");
    for (const std::string& target : {old_file, scratch.path("new")}) {
        const std::string error = error_of([&] {
            const FileSizeLimit limit(4);
            write_atomically(target, "more than four bytes");
        });
        CHECK_CONTAINS(error, "cannot write: File too large");
        BOOST_CHECK_EQUAL(read_file(old_file), "as it was");
        BOOST_CHECK_EQUAL(std::ranges::distance(std::filesystem::directory_iterator(scratch.path())), 1);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_path_is_bad_input) {
    const Scratch scratch;
    CHECK_FAILS_AS(BadInput, write_atomically(scratch.path("absent/file"), "x"),
                   "absent/file: cannot write: No such file");
    CHECK_FAILS_AS(BadInput, write_atomically(scratch.path(), "x"), "not a regular file");
    CHECK_FAILS_AS(BadInput, YamlNode::load(scratch.path("absent")), "absent: cannot open");
    CHECK_FAILS_AS(BadInput, read_file(scratch.path()), "cannot read: Is a directory");
    std::array<std::uint8_t, 1> byte{};
    CHECK_FAILS_AS(BadInput, InputFile(scratch.path()).read_at(0, byte), "cannot read: Is a directory");
    CHECK_FAILS_AS(BadInput, DataFiles({}, scratch.path("absent")), "not a folder of data files");
}

BOOST_AUTO_TEST_CASE(yaml_and_json_read_alike_from_markdown_a_web_page_or_a_json_writer) {
    const Scratch scratch;
    for (const char* saved :
         {"```yaml\npet:\n  name: 😀\n  item: 7\n```\n",
          "pet:\n\u00A0\u00A0name:\u00A0😀\n\u00A0\u00A0item: 7",
          "{\n\t// ours\n\t\"pet\": {\"name\": \" \\ud83d\\ude00\u00A0\", \"item\": 7.0}}"}) {
        const YamlNode pet = YamlNode::load(scratch.write("f", saved)).at("pet");
        BOOST_CHECK_EQUAL(pet.at("name").label(), "😀");
        BOOST_CHECK_EQUAL(pet.at("item").integer(0, 9), 7);
    }
    BOOST_CHECK_EQUAL(YamlNode::load(scratch.write("f", R"({"a": "\\ud83d"})")).at("a").text(), R"(\ud83d)");
    BOOST_CHECK_EQUAL(YamlNode::load(scratch.write("f", "a: b:\u00A0'\\ud83d\\ude00'")).at("a").text(),
                      "b:\u00A0'\\ud83d\\ude00'");
    CHECK_FAILS_AS(BadInput, yaml("pins:\n\t- item: 1"), "f.yaml:2: the line is indented with a tab");
    BOOST_CHECK_EQUAL(slug("Pet\u00A0kraken"), "pet-kraken");
}

BOOST_AUTO_TEST_CASE(a_comma_that_may_mark_decimals_or_thousands_is_refused) {
    for (const char* cell : {"1,00", "30,00", "999,00", "-123,00", "13,322,00"}) {
        BOOST_CHECK_MESSAGE(!parse_cell_integer(cell) && !ambiguity_hint(cell).empty(), cell);
    }
    for (const char* cell :
         {"13322,00", "13322,0", "13322.0", "13,322.00", "13 322,00", "13,322", "1.3322E+4"}) {
        BOOST_CHECK_MESSAGE(parse_cell_integer(cell) == 13322 && ambiguity_hint(cell).empty(), cell);
    }
    BOOST_CHECK(parse_cell_integer("0,00") == 0 && parse_cell_integer("1.00") == 1 &&
                parse_cell_integer("99,0") == 99);
    CHECK_FAILS_AS(BadInput, yaml("leash: 1,00").at("leash").integer(1, 100),
                   "found \"1,00\"; it is ambiguous, as its comma may mark decimals or thousands");
}

BOOST_AUTO_TEST_CASE(a_number_is_the_whole_text_and_fits_its_type) {
    BOOST_CHECK(parse_integer("-12") == -12 && parse_integer("ff", 16) == 255 && parse_number("1.5e1") == 15);
    BOOST_CHECK(parse_unsigned("18446744073709551615") == UINT64_MAX);
    BOOST_CHECK(!parse_unsigned("18446744073709551616") && !parse_unsigned("-1"));
    BOOST_CHECK(!parse_integer("") && !parse_integer("12x") && !parse_integer("9223372036854775808"));
    BOOST_CHECK(!parse_number("inf") && !parse_number("nan") && !parse_cell_integer("1.5e0"));
}

BOOST_AUTO_TEST_CASE(a_utf16_character_may_straddle_two_reads_but_not_the_end) {
    using namespace std::string_literals;
    constexpr std::size_t padding = (1 << 15) - 2;
    std::string big_endian = "\xFE\xFF";
    for (std::size_t i = 0; i < padding; ++i) {
        big_endian += "\0x"s;
    }
    big_endian += "\xD8\x3D\xDE\0"s;
    BOOST_CHECK(lines_of(big_endian) == fmt::format("[{}😀]", std::string(padding, 'x')));
    for (const std::size_t lost : {1, 2, 3}) {
        CHECK_FAILS_AS(BadInput, lines_of(big_endian.substr(0, big_endian.size() - lost)),
                       "ends in the middle of a UTF-16 character");
    }
}

BOOST_AUTO_TEST_CASE(bytes_that_are_not_utf8_reach_the_caller_unchanged) {
    BOOST_CHECK_EQUAL(lines_of("caf\xE9"), "[caf\xE9]");
    BOOST_CHECK_EQUAL(lines_of("\xEF\xBB\xBFol\xE9"), "[ol\xE9]");
}

BOOST_AUTO_TEST_CASE(a_yaml_value_of_the_wrong_kind_is_bad_input) {
    const YamlNode root = yaml("word: x\nlist: [1]\nten: 10\ntime: 2s");
    CHECK_FAILS_AS(BadInput, root.at("list").text(), "list: expected a single value, found a list");
    CHECK_FAILS_AS(BadInput, root.at("word").items(), "expected a list");
    CHECK_FAILS_AS(BadInput, root.at("word").entries(), "expected keys and values");
    CHECK_FAILS_AS(BadInput, root.at("word").boolean(), "expected true or false");
    CHECK_FAILS_AS(BadInput, root.at("word").one_of({"a", "b"}), "word: must be");
    CHECK_FAILS_AS(BadInput, root.at("ten").integer(0, 9), "from 0 to 9");
    CHECK_FAILS_AS(BadInput, root.at("ten").number(11, 12), "from 11 to 12");
    CHECK_FAILS_AS(BadInput, root.duration_or("time", {}, "1ms", "1s"), "expected a time from 1ms to 1s");
    CHECK_FAILS_AS(BadInput, root.at("absent"), "\"absent\" is missing");
    CHECK_FAILS_AS(BadInput, root.allow_keys({"word"}), "f.yaml:2: unknown key \"list\"");
    CHECK_FAILS_AS(BadInput, yaml(R"(a: "\0")"), "holds a NUL");
}

BOOST_AUTO_TEST_CASE(a_file_over_its_limit_is_refused) {
    const Scratch scratch;
    const std::string file = scratch.write("f", "ab\ncd\n");
    BOOST_CHECK(read_file(file, 6).size() == 6 && read_lines(file, 6).size() == 2);
    CHECK_FAILS_AS(BadInput, read_file(file, 5), "larger than the limit");
    CHECK_FAILS_AS(BadInput, read_lines(file, 5), "larger than the limit");
}

BOOST_AUTO_TEST_CASE(a_time_needs_its_unit_and_a_date_its_dashes) {
    using namespace std::chrono_literals;
    BOOST_CHECK(parse_duration("600ms") == 600ms && parse_duration("1.5m") == 90s && !parse_duration("600"));
    BOOST_CHECK(is_iso_date("2019-01-19") && !is_iso_date("2019/01/19") && !is_iso_date("2019-02-30"));
}

BOOST_AUTO_TEST_CASE(a_curly_apostrophe_and_a_last_full_stop_are_no_part_of_a_name) {
    BOOST_CHECK_EQUAL(slug("Vet\u2019ion Jr."), "vetion-jr");
}

BOOST_AUTO_TEST_CASE(a_failure_in_parallel_work_reaches_the_caller) {
    CHECK_FAILS_AS(BadInput,
                   parallel_for(4, [](std::size_t i) { fail_as<BadInput>("job {}", i); }, 2), "job 0");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
