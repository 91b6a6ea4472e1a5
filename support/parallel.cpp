#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

namespace heel {
namespace {

/// How many threads, this one among them, are sharing the cores.
thread_local std::size_t sharers = 1;

}  // namespace

unsigned available_cores() {
    cpu_set_t allowed;
    if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
    return std::max(1U, std::thread::hardware_concurrency());
}

unsigned spare_cores() {
    return static_cast<unsigned>((available_cores() + sharers - 1) / sharers);
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work, unsigned threads) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t first_failed = count;
    std::exception_ptr failure;
    const std::size_t workers = std::clamp<std::size_t>(count, 1, std::max(threads, 1U));
    const std::size_t outer_sharers = sharers;
    const auto drain = [&] {
        sharers = outer_sharers * workers;
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                work(i);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (i < first_failed) {
                    first_failed = i;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < workers) {
            helpers.emplace_back(drain);
        }
        drain();
        sharers = outer_sharers;
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace heel
