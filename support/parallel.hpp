#pragma once

#include <cstddef>
#include <functional>

namespace heel {

/// The cores that this process may run on.
unsigned available_cores();

/// This thread's share of them, rounded up, so that work within parallel work is split only if cores would
/// idle.
unsigned spare_cores();

/// Calls `work(i)` for every i below `count`, lowest first, on up to `threads` threads.
/// If any throw, the lowest one's exception is rethrown, so that errors do not depend on timing.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work,
                  unsigned threads = available_cores());

}  // namespace heel
