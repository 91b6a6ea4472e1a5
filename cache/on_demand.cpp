#include "cache/on_demand.hpp"

#include <dlfcn.h>

#include "support/error.hpp"

namespace heel::cache {

void* load_function(const char* library, const char* name) {
    void* handle = ::dlopen(library, RTLD_LAZY);  // never closed
    void* function = handle != nullptr ? ::dlsym(handle, name) : nullptr;
    if (function == nullptr) {
        fail("this needs {}, which cannot be loaded: {}", library, ::dlerror());
    }
    return function;
}

}  // namespace heel::cache
