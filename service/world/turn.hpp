#pragma once

#include "service/world/draft.hpp"

namespace heel::world {

/// Why there is a turn.
struct Occasion {
    /// These two key its dice.
    std::string run;
    std::string request;
    /// The request's type, or the like.
    std::string cause;
};

/// A rule set's view of the world while it handles one request, one timer or one account's round.
/// Every account that it names, except to `online` and `emit`, must be online.
class Turn {
public:
    Turn(Draft& draft, Occasion occasion, AccountId actor = {});

    /// Whose request it is.
    const AccountId& actor() const { return actor_; }
    bool online(const AccountId& account) const { return draft_.online(account); }
    Clock now() const { return draft_.progress.clock; }
    /// Since the last tick: more than one if the game skipped numbers.
    Clock elapsed() const { return now() - draft_.before.progress.clock; }
    bool run_is_new() const { return draft_.run_is_new; }
    /// Never given twice in this world.
    std::int64_t new_id() { return ++draft_.progress.last_id; }
    std::int64_t& effort() { return draft_.effort; }

    // An account's state. What `state` returned before an `edit` may not show the change.
    template <class RuleState>
    const RuleState& state(const AccountId& account) const {
        return std::any_cast<const RuleState&>(held(account).state);
    }
    template <class RuleState>
    RuleState& edit(const AccountId& account) {
        return std::any_cast<RuleState&>(edit_held(account).state);
    }
    /// For values that change in every tick and that no follower shows. A crash may lose the latest.
    template <class RuleState>
    RuleState& edit_lazily(const AccountId& account) {
        return std::any_cast<RuleState&>(draft_.edit_state(account).state);
    }
    const Presence& presence(const AccountId& account) const { return held(account).presence; }
    Presence& edit_presence(const AccountId& account) { return edit_held(account).presence; }
    /// In ticks, on any world.
    Clock played(const AccountId& account) const { return presence(account).played_by(now()); }

    // The world's objects.
    /// Null if there is none.
    template <class Object>
    const Object* object(const ObjectId& id) const {
        return std::any_cast<Object>(draft_.objects.find(id));
    }
    template <class Object>
    Object& edit_object(const ObjectId& id) {
        return std::any_cast<Object&>(draft_.objects.edit(id));
    }
    void put_object(const ObjectId& id, std::any object);
    void erase_object(const ObjectId& id);
    /// Those whose ids begin so, in order.
    std::vector<ObjectId> objects(std::string_view kind) const;

    // What the game has said. None where it has not.
    /// As reported, less what heel has given or charged since.
    std::optional<std::int64_t> free_slots(const AccountId& account) const;
    std::optional<std::int64_t> coins(const AccountId& account) const;
    std::optional<Place> place(const AccountId& account) const { return draft_.place_of(account); }
    const Player::Passing& passing(const AccountId& account) const;
    /// One of the rule set's facts. A flag is 0 or 1.
    std::optional<std::int64_t> number(const AccountId& account, std::string_view name) const;
    std::optional<std::string> text(const AccountId& account, std::string_view name) const;
    /// Who is online there, in order of name.
    std::vector<AccountId> accounts_in(const Instance& area);

    /// As of the last `finish`. Null if the account has none, or it is missing.
    const Follower* follower(const AccountId& account) const { return draft_.followers.find(account); }
    /// The pet that keeps the account's follower slot, whether it is here or missing.
    std::optional<Appearance> pet_out(const AccountId& account) const {
        return draft_.rules.follower_of(held(account).state);
    }
    /// Puts the follower on its owner's tile.
    void recall_follower(const AccountId& account);

    /// The same request and purpose always give the same dice.
    rates::Dice dice(std::string_view purpose) const;
    /// One stream for the whole turn. The turns that are no request's share one for the tick.
    rates::Dice& luck();
    /// Rolls for a drop that many times, counts the rolls for audits, and returns how many were lucky.
    std::int64_t roll_for_drops(const std::string& source, std::int64_t one_in, std::int64_t rolls);

    Seq emit(const AccountId& account, EventBody body);
    template <class Described>
    Seq emit(const AccountId& account, const Described& event) {
        return emit(account, body_of(event));
    }
    void refuse(const Refusal& refusal);
    /// Whether events that only repeat an earlier one still fit this tick.
    bool has_room_for_repeats() const { return draft_.events.size() < limits::repeated_events; }
    /// The rule set is woken with `state` after that many ticks, across a restart too.
    void set_timer(Clock delay, json::value state);

    /// Brings the followers into line with the states that were edited.
    void finish();

private:
    const Account& held(const AccountId& account) const;
    Account& edit_held(const AccountId& account);
    const Label* fact(const AccountId& account, std::string_view name) const;
    std::optional<std::int64_t> available(const AccountId& account,
                                          std::optional<Reported> Backpack::* figure,
                                          std::int64_t Cost::* kind) const;
    void note_debit(const Event& event);

    Draft& draft_;
    Occasion occasion_;
    AccountId actor_;
    std::optional<rates::Dice> luck_;
    /// The seq of each account's charge in this turn.
    std::map<AccountId, Seq> charges_;
    std::set<AccountId> edited_;
};

}  // namespace heel::world
