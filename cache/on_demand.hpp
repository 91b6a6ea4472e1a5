#pragma once

namespace heel::cache {

/// A function of a shared library that is loaded at its first use. An Error if the library is not installed.
///
/// libarchive and libcurl bring in many others. Linked in the usual way, they slow the start of every
/// command, though few commands use them.
void* load_function(const char* library, const char* name);

}  // namespace heel::cache

/// `function`, with its declared type, from the library of that soname. Each place of use looks it up once.
#define HEEL_ON_DEMAND(library, function)                                                              \
    ([] {                                                                                              \
        static const auto loaded =                                                                     \
            reinterpret_cast<decltype(&(function))>(::heel::cache::load_function(library, #function)); \
        return loaded;                                                                                 \
    }())
