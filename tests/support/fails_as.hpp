#pragma once

#include "tests/harness/check.hpp"

/// Checks the type of the error as well as its words, since callers act on the type.
#define CHECK_FAILS_AS(Kind, expression, part)                                           \
    BOOST_CHECK_EXCEPTION(static_cast<void>(expression), Kind, [&](const Kind& thrown) { \
        return std::string_view(thrown.what()).find(part) != std::string_view::npos;     \
    })
