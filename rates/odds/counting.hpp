#pragma once

#include "rates/table/activities.hpp"

/// What a player's count means, by rates/activities.yaml. Every command that takes a count asks here.
namespace heel::rates {

/// Something that a count does not say, and what was put in its place.
struct Assumed {
    std::string name;
    std::string what;
    /// The option that overrules it.
    std::string flag;

    bool operator==(const Assumed&) const = default;
};
BOOST_DESCRIBE_STRUCT(Assumed, (), (name, what, flag))

/// What a player has said of an activity, in place of the assumptions.
struct Stated {
    const Rate* rate = nullptr;
    Inputs inputs;
    std::optional<Chance> rolls_each;
    /// The command takes several activities, so an option has to name the one that it is for.
    bool is_one_of_several = false;
};

/// One kill, raid or game.
struct Counting {
    const Rate* rate = nullptr;
    std::string unit = "roll";
    /// Both the inputs that were stated and those that were assumed.
    Inputs inputs;
    Chance rolls_each;
    std::vector<Assumed> assumed;
};

/// Only whole rolls count.
std::int64_t rolls_in(std::int64_t count, const Chance& rolls_each);
/// The least count that gives so many rolls.
std::int64_t count_giving(std::int64_t rolls, const Chance& rolls_each);

/// An Error if the table lacks the activity's source.
Counting counting_of(const RateTable& table, const Activity& activity, const Stated& stated);
/// What is assumed of a reward that can be handed in for a chance of the pet, if the activity has one.
std::optional<std::string> exchange_assumption(const RateTable& table, const Activity& activity);

}  // namespace heel::rates
