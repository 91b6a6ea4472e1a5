#pragma once

#include <boost/mp11/algorithm.hpp>

#include "service/rules/common/requests.hpp"
#include "service/world/request_context.hpp"

namespace heel::rules {

/// The account that a rule is being applied to.
template <class SetupType, class StateType, class Events>
struct Actor {
    using Setup = SetupType;
    using State = StateType;

    const Setup& setup;
    world::RequestContext& context;
    AccountId id;

    const State& state() const { return context.state<State>(id); }
    /// Call it only once every check has passed. What `state` returned before may not show the change.
    State& edit() const { return context.edit<State>(id); }
    /// Null if it has none, or it is missing.
    const world::Follower* follower() const { return context.follower(id); }
    bool pet_is_missing() const { return context.presence(id).is_missing(); }
    Actor other(AccountId account) const { return {setup, context, std::move(account)}; }

    template <class Event>
    world::Seq emit(const Event& event) const {
        static_assert(boost::mp11::mp_contains<Events, Event>::value,
                      "add the event to the rule set's Events");
        return context.emit(id, event);
    }
};

}  // namespace heel::rules
