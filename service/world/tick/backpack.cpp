#include "service/world/tick/backpack.hpp"

#include "service/world/limits.hpp"

namespace heel::world {
namespace {

std::int64_t cost_between(std::span<const Debit> debits, std::int64_t Cost::* kind, Seq after, Seq through) {
    std::int64_t total = 0;
    for (auto debit = debits.rbegin(); debit != debits.rend() && debit->seq > after; ++debit) {
        total += debit->seq <= through ? debit->cost.*kind : 0;
    }
    return total;
}

}  // namespace

std::vector<Debit> debits_of(std::span<const Event> events) {
    std::vector<Debit> debits;
    for (const Event& event : events) {
        if (event.cost != Cost()) {
            debits.push_back({event.seq, event.rests_on, event.cost});
        }
    }
    return debits;
}

std::int64_t Reported::available(std::span<const Debit> debits, std::int64_t Cost::* kind) const {
    return value_ - cost_between(debits, kind, as_of_, std::numeric_limits<Seq>::max());
}

void Reported::rebase(std::span<const Debit> debits, std::int64_t Cost::* kind, Seq applied) {
    value_ -= cost_between(debits, kind, as_of_, applied);
    as_of_ = applied;
}

void Backpack::rebase(std::span<const Debit> debits, Seq applied) {
    if (free_slots) {
        free_slots->rebase(debits, &Cost::slots, applied);
    }
    if (coins) {
        coins->rebase(debits, &Cost::coins, applied);
    }
}

void Backpack::forget_settled(std::vector<Debit>& debits) const {
    if (debits.size() <= limits::remembered_debits) {
        return;
    }
    const Seq recent = debits[debits.size() - limits::remembered_debits].seq;
    std::erase_if(debits, [&](const Debit& debit) {
        return debit.seq < recent && (debit.cost.slots == 0 || !free_slots || free_slots->includes(debit)) &&
               (debit.cost.coins == 0 || !coins || coins->includes(debit));
    });
}

}  // namespace heel::world
