#include "support/csv.hpp"

#include "tests/harness/check.hpp"

namespace heel::test {
namespace {

std::string csv_rows(std::string_view content, const std::string& key = "account") {
    const Scratch scratch;
    LineReader lines(scratch.write("f.csv", content), 4 << 20);
    CsvReader csv(lines, {{{key}}, {{"pet"}}});
    std::string all;
    while (csv.next()) {
        csv.require_whole_row();
        all += fmt::format("[{}={}]", csv.cell(0), csv.cell(1));
    }
    return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(csv_test)

BOOST_AUTO_TEST_CASE(an_account_may_be_named_like_a_comment) {
    for (const char* saved : {"account,pet\n# 1 fan,heron\n", "account\tpet\n# 1 fan\theron\n",
                              "account,pet,held\n# 1 fan,heron\n", "account, pet\n# 1 fan, heron\n",
                              "account,pet\n\"# 1 fan\",heron\n"}) {
        BOOST_CHECK_EQUAL(csv_rows(saved), "[# 1 fan=heron]");
    }
    BOOST_CHECK_EQUAL(csv_rows("account,pet\n# 1 fan,\n"), "[# 1 fan=]");
    BOOST_CHECK_EQUAL(csv_rows("nickname,account,pet\n# 1 fan,a,heron\n"), "[a=heron]");
}

BOOST_AUTO_TEST_CASE(comments_among_accounts_are_passed_over) {
    BOOST_CHECK_EQUAL(csv_rows("# ours\naccount,pet\n# staff\n# added on Monday, by hand\na,heron\n```\n"),
                      "[a=heron]");
    BOOST_CHECK_EQUAL(csv_rows("account, pet\n# staff\n# one, two, three\na, heron\n"), "[a=heron]");
}

BOOST_AUTO_TEST_CASE(a_row_of_any_other_table_may_be_commented_out) {
    BOOST_CHECK_EQUAL(csv_rows("item,pet\n# 1,heron\n2,beaver\n", "item"), "[2=beaver]");
}

BOOST_AUTO_TEST_CASE(a_malformed_table_is_bad_input) {
    CHECK_FAILS_AS(BadInput, csv_rows("account,held\n"), "line 1 lacks \"pet\"");
    CHECK_FAILS_AS(BadInput, csv_rows(std::string(100, '\n') + "account,pet\n"), "in the first 100 lines");
    CHECK_FAILS_AS(BadInput, csv_rows("account,pet,Pet\n"), "f.csv:1: the column \"pet\" is there twice");
    CHECK_FAILS_AS(BadInput, csv_rows("account,pet\na,1,000\n"), "f.csv:2: the row has 3 cells");
    CHECK_FAILS_AS(BadInput, csv_rows("account,pet\na,\"heron\n"), "f.csv:2: a quote opens here");
    CHECK_FAILS_AS(BadInput, csv_rows("account,pet\na"), "the file stops after 1 of this row's 2 cells");
}

BOOST_AUTO_TEST_CASE(empty_rows_and_repeated_headers_are_passed_over) {
    BOOST_CHECK_EQUAL(csv_rows("account,pet\n\n,\naccount,pet\na,heron\n"), "[a=heron]");
}

BOOST_AUTO_TEST_CASE(a_quoted_cell_may_hold_quotes_and_lines_but_a_title_does_not_swallow_the_header) {
    BOOST_CHECK_EQUAL(csv_rows("\"Pets\naccount,pet\n\"a \"\"b\"\"\nc\",heron\n"), "[a \"b\"\nc=heron]");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
