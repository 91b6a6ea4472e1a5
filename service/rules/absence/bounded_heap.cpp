#include "service/rules/absence/bounded_heap.hpp"

#include <cstdlib>
#include <cstring>

#include <duktape.h>

#include "support/error.hpp"

namespace heel::absence {
namespace {

constexpr std::size_t bytes_a_step = 64;

/// Some of the hooks are given no heap.
thread_local BoundedHeap::Tally* tally = nullptr;

/// A header stands in front of each allocation.
struct alignas(std::max_align_t) Header {
    std::size_t bytes;
};

void* reallocate(void* /*heap*/, void* block, std::size_t bytes) {
    Header* header = block != nullptr ? static_cast<Header*>(block) - 1 : nullptr;
    const std::size_t others = tally->bytes - (header != nullptr ? header->bytes : 0);
    if (bytes == 0) {
        std::free(header);
        tally->bytes = others;
        return nullptr;
    }
    const bool fits = bytes <= BoundedHeap::largest_allocation && others + bytes <= BoundedHeap::most_bytes;
    // A refusal sets off a collection of the whole heap.
    tally->steps += static_cast<std::int64_t>((fits ? bytes : tally->bytes) / bytes_a_step);
    auto* moved = static_cast<Header*>(fits ? std::realloc(header, sizeof(Header) + bytes) : nullptr);
    if (moved == nullptr) {
        return nullptr;
    }
    moved->bytes = bytes;
    tally->bytes = others + bytes;
    return moved + 1;
}

void* allocate(void* heap, std::size_t bytes) {
    return reallocate(heap, nullptr, bytes);
}

void release(void* heap, void* block) {
    reallocate(heap, block, 0);
}

}  // namespace

bool hooks::take_steps(long count) {
    return (tally->steps += count) > tally->allowed;
}

int hooks::compare(const void* a, const void* b, std::size_t bytes) {
    take_steps(static_cast<long>(1 + bytes / bytes_a_step));
    return std::memcmp(a, b, bytes);
}

double hooks::random() {
    constexpr std::uint64_t fractions = std::uint64_t{1} << 53;
    return tally->dice != nullptr ? static_cast<double>(tally->dice->below(fractions)) / fractions : 0.5;
}

double hooks::now() {
    return tally->milliseconds;
}

BoundedHeap::BoundedHeap(rates::Dice* dice, double milliseconds) : tally_{dice, milliseconds} {
    tally = &tally_;
    context_ = duk_create_heap(allocate, reallocate, release, nullptr, nullptr);
    ensure(context_ != nullptr, "an empty heap is within a script's bounds");
}

BoundedHeap::~BoundedHeap() {
    duk_destroy_heap(context_);
    tally = nullptr;
}

std::int64_t BoundedHeap::steps() const {
    return tally_.steps;
}

bool BoundedHeap::is_spent() const {
    return tally_.steps > most_steps;
}

void BoundedHeap::allow_a_few_more() {
    constexpr std::int64_t a_few = 5'000;
    tally_.allowed = tally_.steps + a_few;
}

}  // namespace heel::absence
