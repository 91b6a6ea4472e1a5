#include "support/files.hpp"
#include "support/line_reader.hpp"
#include "support/numbers.hpp"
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
    CHECK_FAILS(lines_of("a\n" + std::string(2 << 20, 'x')),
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
    CHECK_FAILS(yaml("a: 1\nA: 2"), "f.yaml:2: \"A\" is given twice");
    CHECK_FAILS(yaml("a: 1\nb: [1"), "f.yaml:2: not valid YAML");
    CHECK_FAILS(yaml("a: 1\n---\nb: 2"), "f.yaml:3: a second document");
    CHECK_FAILS(yaml("a: 1\nb: x").at("b").integer(0, 9),
                "f.yaml:2: b: expected a whole number from 0 to 9, found \"x\"");
    CHECK_FAILS(yaml("a: caf\xE9"), "save the file as UTF-8");
    CHECK_FAILS(yaml(","), "f.yaml:1: not valid YAML");
}

BOOST_AUTO_TEST_CASE(yaml_aliases_cannot_explode) {
    std::string bomb = "l0: &l0 [x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        bomb += fmt::format("l{0}: &l{0} [*l{1}, *l{1}, *l{1}, *l{1}, *l{1}, *l{1}]\n", level, level - 1);
    }
    CHECK_FAILS(yaml(bomb), "larger than 64 MiB in memory");
    CHECK_FAILS(yaml("&a [*a]"), "contains it");
}

BOOST_AUTO_TEST_CASE(yaml_that_we_write_reads_back_as_text) {
    for (const std::string text : {"null", "12", "yes", "a: b", "", "- x", "#", "Vet'ion \"jr\"\n"}) {
        BOOST_CHECK_EQUAL(yaml(yaml_text({{"k", text}})).at("k").text(), text);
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
    CHECK_FAILS(write_atomically(scratch.path("absent/file"), "x"),
                "absent/file: cannot write: No such file");
    BOOST_CHECK(std::filesystem::is_empty(scratch.path()));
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
    CHECK_FAILS(yaml("pins:\n\t- item: 1"), "f.yaml:2: the line is indented with a tab");
    BOOST_CHECK_EQUAL(slug("Pet\u00A0kraken"), "pet-kraken");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
