#include "tests/harness/check.hpp"

#include <algorithm>
#include <random>

#include <boost/algorithm/hex.hpp>

#include "support/text.hpp"

namespace heel::test {
namespace {

bool covers(const json::value& actual, const json::value& expected) {
    if (expected.is_object() && actual.is_object()) {
        return std::ranges::all_of(expected.get_object(), [&](const auto& field) {
            const json::value* found = actual.get_object().if_contains(field.key());
            return found != nullptr && covers(*found, field.value());
        });
    }
    if (expected.is_array() && actual.is_array()) {
        return std::ranges::equal(actual.get_array(), expected.get_array(), covers);
    }
    return json_text(actual) == json_text(expected);
}

boost::test_tools::predicate_result verdict(bool passed, std::string_view found, std::string_view wanted) {
    boost::test_tools::predicate_result result(passed);
    result.message() << "\n  found  " << found.substr(0, 2000) << "\n  wanted " << wanted;
    return result;
}

}  // namespace

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

boost::test_tools::predicate_result contains(std::string_view text, std::string_view part) {
    return verdict(text.find(part) != std::string_view::npos, text, part);
}

boost::test_tools::predicate_result has(const json::value& actual, std::string_view expected) {
    return verdict(covers(actual, parse_json(expected)), json_text(actual), expected);
}

std::vector<std::uint8_t> from_hex(std::string_view digits) {
    std::vector<std::uint8_t> bytes;
    boost::algorithm::unhex(join(split(digits, ' '), ""), std::back_inserter(bytes));
    return bytes;
}

std::vector<std::uint8_t> noise(std::size_t length, unsigned seed, unsigned alphabet) {
    std::mt19937 random(seed);
    std::vector<std::uint8_t> bytes(length);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random() % alphabet); });
    return bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    ensure(text.find(from) != std::string::npos, "the text to replace is there");
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace heel::test
