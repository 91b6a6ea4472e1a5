#pragma once

#include "service/world/state.hpp"

namespace heel::world {

/// Why there is a turn.
struct Occasion {
    /// These two key its dice.
    std::string run;
    std::string request;
    /// The request's type, or the like.
    std::string cause;
};

/// A rule set's view of the world while it handles one request or one timer.
/// Every account that it names, except to `online`, must be online.
class Turn {
public:
    Turn(Draft& draft, Occasion occasion, AccountId actor = {});

    /// Whose request it is.
    const AccountId& actor() const { return actor_; }
    bool online(const AccountId& account) const { return draft_.online(account); }

    template <class RuleState>
    const RuleState& state(const AccountId& account) const {
        return std::any_cast<const RuleState&>(held(account).state);
    }
    template <class RuleState>
    RuleState& edit(const AccountId& account) {
        return std::any_cast<RuleState&>(edit_held(account).state);
    }

    /// As reported, less what heel has given or charged since. None if the game has not said.
    std::optional<std::int64_t> free_slots(const AccountId& account) const;
    std::optional<std::int64_t> coins(const AccountId& account) const;
    std::optional<Place> place(const AccountId& account) const { return draft_.place_of(account); }
    const Follower* follower(const AccountId& account) const { return draft_.followers.find(account); }

    /// The same request and purpose always give the same dice.
    rates::Dice dice(std::string_view purpose) const;
    /// Rolls for a drop that many times, counts the rolls for audits, and returns how many were lucky.
    std::int64_t roll_for_drops(const std::string& source, std::int64_t one_in, std::int64_t rolls);
    Seq emit(const AccountId& account, EventBody body);
    void refuse(const Refusal& refusal);
    /// Whether events that only repeat an earlier one still fit this tick.
    bool has_room_for_repeats() const { return draft_.events.size() < limits::repeated_events; }
    /// Whether the event is of this very tick, so that the game has yet to hear of it.
    bool is_untold(const AccountId& account, Seq seq) const;
    /// The game could not apply this event: neither it nor the rest of its request's is ever sent again.
    void withdraw(const AccountId& account, Seq seq);
    /// The rule set is woken with `state` after that many ticks, across a restart too.
    void set_timer(Clock delay, json::value state);
    /// Puts the follower on its owner's tile.
    void recall_follower(const AccountId& account);

    /// Brings the followers into line with the states that were edited.
    void finish();

private:
    const Account& held(const AccountId& account) const;
    Account& edit_held(const AccountId& account);
    void note_debit(const Event& event);
    std::optional<std::int64_t> available(const AccountId& account,
                                          std::optional<Reported> Backpack::* figure,
                                          std::int64_t Cost::* kind) const;

    Draft& draft_;
    Occasion occasion_;
    AccountId actor_;
    /// For each account that has had an event in this turn, the first one's seq.
    std::map<AccountId, Seq> first_seqs_;
    std::set<AccountId> edited_;
};

}  // namespace heel::world
