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

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `place` in front of any Error that it throws.
template <class Work>
decltype(auto) within(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        fail("{}: {}", place, error.what());
    }
}

/// An assertion that stays on in release builds. It throws, so that the tick that broke it is not committed.
inline void ensure(bool holds, const char* invariant) {
    if (!holds) {
        throw std::logic_error(fmt::format("broken invariant: {}", invariant));
    }
}

}  // namespace heel
