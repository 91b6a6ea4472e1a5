#pragma once

#include <optional>
#include <vector>

#include "service/world/event.hpp"

/// What a player has room and money for, given that the game's reports lag behind heel's events.
namespace heel::world {

/// An event that takes a slot or coins once the game has applied it.
struct Debit {
    Seq seq = 0;
    Seq rests_on = 0;
    Cost cost;
};

/// Returns a debit for each event that costs anything.
std::vector<Debit> debits_of(std::span<const Event> events);

/// Free slots or coins, as the game reported them. By the time it arrives, heel may have given or charged
/// more.
class Reported {
public:
    Reported(std::int64_t value, Seq as_of) : value_(value), as_of_(as_of) {}

    /// The reported value, less what the events after it cost.
    std::int64_t available(std::span<const Debit> debits, std::int64_t Cost::* kind) const;
    /// At a login, after which the debits are exactly those past `applied`.
    void rebase(std::span<const Debit> debits, std::int64_t Cost::* kind, Seq applied);
    bool includes(const Debit& debit) const { return debit.seq <= as_of_; }

private:
    std::int64_t value_;
    Seq as_of_;
};

struct Backpack {
    std::optional<Reported> free_slots, coins;

    void rebase(std::span<const Debit> debits, Seq applied);
    /// Drops old debits that the reports include, so that a session of any length takes the same memory.
    void forget_settled(std::vector<Debit>& debits) const;
};

/// Takes an event or a debit out of one account's list, with the later ones of its request.
template <class Numbered>
void erase_with_rest_of_request(std::vector<Numbered>& list, Seq seq) {
    const auto first = std::ranges::lower_bound(list, seq, {}, &Numbered::seq);
    if (first != list.end() && first->seq == seq) {
        list.erase(first, std::find_if(first, list.end(), [&](const Numbered& entry) {
                       return entry.rests_on != first->rests_on;
                   }));
    }
}

}  // namespace heel::world
