#include "tests/harness/check.hpp"
#include "tests/harness/database.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {

BOOST_FIXTURE_TEST_SUITE(typed_input_test, Database)

BOOST_AUTO_TEST_CASE(an_account_named_like_a_comment_is_imported) {
    const Scratch scratch;
    const std::string file = scratch.write(
        "in.csv", "account,pet_out,pet_insured,held\n# staff, and friends\n# 1 fan,13322,,\nb,,,13320\n");
    CHECK_CONTAINS(run_heel({"db", "import", file, "--db", url}).out, "imported 2 accounts");
    BOOST_CHECK_EQUAL(value("SELECT count(*) FROM heel.accounts WHERE name = '# 1 fan'"), "1");
}

BOOST_AUTO_TEST_CASE(a_url_is_unescaped_once_and_a_plus_is_a_space_only_in_its_query) {
    const Served heel({"--db", url});
    for (const auto& [target, status, said] : std::vector<std::tuple<std::string, long, std::string>>{
             {"/v1/accounts/a+b%2Fc%2541", 404, "a+b/c%41"},
             {"/v1/accounts/[GM]|a^", 404, "no account called \\\"[GM]|a^"},
             {"//v1//accounts/a/", 404, "no account called"},
             {"/v1/rates?pet=x+y%2Bz%26[é]", 400, "x y+z&[é]"},
             {"/v1/rates?&pet=pet+kraken&", 200, "3000"},
             {"/v1/rates?", 200, "kraken"},
             {"/v1/rates?pet=a&p%65t=b", 400, "is given twice"},
             {"/v1/accounts/a%2", 400, "two hexadecimal digits"},
             {"/v1/rates?pet=%zz", 400, "two hexadecimal digits"},
             {"/v1/accounts/a%00", 400, "is not UTF-8"},
             {"/v1/rates?pet=%ff", 400, "is not UTF-8"}}) {
        const HttpReply reply = heel.get(target);
        BOOST_CHECK_MESSAGE(reply.status == status, target << " gave " << reply.status);
        CHECK_CONTAINS(reply.body, said);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
