#pragma once

#include <functional>

#include <boost/test/unit_test.hpp>

#include "support/error.hpp"
#include "support/json.hpp"
#include "tests/harness/paths.hpp"

namespace heel::test {

/// What the Error says, or "no error".
std::string error_of(const std::function<void()>& work);
boost::test_tools::predicate_result contains(std::string_view text, std::string_view part);
/// Whether `actual` has all that the JSON text `expected` has. An object may have more fields.
boost::test_tools::predicate_result has(const json::value& actual, std::string_view expected);
/// "01 ff" as two bytes.
std::vector<std::uint8_t> from_hex(std::string_view digits);
/// Random bytes below `alphabet`, the same for the same seed.
std::vector<std::uint8_t> noise(std::size_t length, unsigned seed = 1, unsigned alphabet = 256);
/// `text` with the first `from` replaced.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace heel::test

#define CHECK_FAILS(expression, part) \
    BOOST_CHECK(::heel::test::contains(::heel::test::error_of([&] { static_cast<void>(expression); }), part))
#define CHECK_CONTAINS(text, part) BOOST_CHECK(::heel::test::contains(text, part))
#define CHECK_HAS(actual, expected) BOOST_CHECK(::heel::test::has(actual, expected))
/// Checks the type of the error as well as its words, since callers act on the type.
#define CHECK_FAILS_AS(Kind, expression, part)                                           \
    BOOST_CHECK_EXCEPTION(static_cast<void>(expression), Kind, [&](const Kind& thrown) { \
        return std::string_view(thrown.what()).find(part) != std::string_view::npos;     \
    })
