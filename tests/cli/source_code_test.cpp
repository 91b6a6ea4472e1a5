// The generated tables, compiled and run by the real tools.
#include "tests/harness/made_cache.hpp"
#include "tests/harness/program.hpp"

namespace heel::test {
namespace {

const std::string hostile_name = "\"); */ \\u0022 \\\r\n`${x}` </script> é’";

struct Generated : Scratch {
    Generated() {
        made.form(1, {"Heron"})
            .form(2, {hostile_name, 2})
            .form(3, {"None", 3})
            .form(4, {"3rd age", 4})
            .item(5, {"Lost", 5});
        made.roster({1, 2, 3, 4, 5});
    }

    std::string source(std::vector<std::string> options) const {
        options.insert(options.begin(), {"claims", made.path(), "--format"});
        return run_heel(options).out;
    }
    static std::string output_of(const std::vector<std::string>& command) {
        const Finished finished = Running(command).finish();
        BOOST_REQUIRE_MESSAGE(finished.status == 0, finished.out + finished.err);
        return finished.out;
    }

    MadeCache made;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(source_code_test, Generated)

BOOST_AUTO_TEST_CASE(the_java_compiles_keeps_a_name_as_text_and_passes_check) {
    const std::string table = write("PetForm.java", source({"java", "--package", "com.example.pets"}));
    const std::string program = write("Main.java", R"(import com.example.pets.PetForm;
        class Main { public static void main(String[] words) throws Exception {
            String text = PetForm.byFollower(101).get().twinId + " " + PetForm.values().length + " "
                + (PetForm.LOST.followerId == PetForm.NONE) + " " + PetForm.byItem(2).get().itemName;
            System.out.write(text.getBytes("UTF-8"));
            System.out.flush(); } })");
    output_of({"javac", "--release", "8", "-Xlint:all,-options", "-Werror", "-encoding", "US-ASCII", "-d",
               path("classes"), table, program});
    BOOST_CHECK_EQUAL(output_of({"java", "-cp", path("classes"), "Main"}), "201 5 true " + hostile_name);
    CHECK_CONTAINS(output_of({heel_program(), "check", made.path(), table}),
                   "5 rows checked: 0 mistakes, 1 unverified\n");
}

BOOST_AUTO_TEST_CASE(the_typescript_compiles_and_keeps_a_name_as_text) {
    write("pets.ts", source({"typescript"}));
    output_of({"env", "-C", path(), source_path("node_modules/.bin/tsc"), "--strict", "pets.ts"});
    BOOST_CHECK_EQUAL(output_of({"env", "-C", path(), "node", "-e", R"(const pets = require("./pets.js");
        process.stdout.write(`${pets.petFormByFollower(101).twin} ${pets.petForms[4].follower} ${pets.petFormByItem(2).name}`))"}),
                      "201 null " + hostile_name);
}

BOOST_AUTO_TEST_CASE(the_source_is_the_same_from_run_to_run_and_from_the_claims_file) {
    for (const char* format : {"java", "typescript"}) {
        const std::string first = source({format, "--write", path("claims.yaml")});
        BOOST_CHECK(!first.empty() && first == source({format}));
        BOOST_CHECK_EQUAL(run_heel({"claims", path("claims.yaml"), "--format", format}).out, first);
    }
}

BOOST_AUTO_TEST_CASE(a_package_that_would_not_compile_is_refused) {
    for (const char* package : {"a; class X {}", "com..pets", "com.new", "1a"}) {
        CHECK_CONTAINS(run_heel({"claims", made.path(), "--format", "java", "--package", package}).err,
                       "is not a Java package name");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace heel::test
