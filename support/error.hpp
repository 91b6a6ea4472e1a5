#pragma once

#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace heel {

/// Bad input or a failing environment, in words that a user can act on.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The caller's mistake: a wrong argument, body or file. Nothing has changed, and the same call will fail
/// again.
class BadInput : public Error {
public:
    using Error::Error;
};

/// What was stored, in a cache or a database, does not read as it should.
class DamagedStore : public Error {
public:
    using Error::Error;
};

/// A fault of heel's own. It is not an Error, so that nothing which handles bad input can hide it.
class Bug : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

template <class Kind, class... Args>
[[noreturn]] void fail_as(fmt::format_string<Args...> format, Args&&... args) {
    throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <class Work>
decltype(auto) within(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const BadInput& error) {
        fail_as<BadInput>("{}: {}", place, error.what());
    } catch (const DamagedStore& error) {
        fail_as<DamagedStore>("{}: {}", place, error.what());
    } catch (const Error& error) {
        fail("{}: {}", place, error.what());
    }
}

/// Runs `work`, and throws any Error of its as a `Kind`. A parser cannot tell whose bytes it was given, but
/// its caller can.
template <class Kind, class Work>
decltype(auto) failing_as(Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw Kind(error.what());
    }
}

/// An assertion that stays on in release builds. It throws a Bug, so that what broke it is never stored.
inline void ensure(bool holds, const char* invariant) {
    if (!holds) {
        fail_as<Bug>("broken invariant: {}", invariant);
    }
}

}  // namespace heel
