#pragma once

#include "service/rules/common/actor.hpp"

namespace heel::rules {

/// Turns a rule set's typed functions into those of a world::RuleSet, which hold its types as std::any.
/// Each function takes its Actor, or its Setup, as its last argument.
template <class Actor>
class Binder {
public:
    using Setup = typename Actor::Setup;
    using State = typename Actor::State;

    explicit Binder(std::shared_ptr<const Setup> setup) : setup_(std::move(setup)) {}

    const Setup& setup() const { return *setup_; }

    /// Binds a hook that is given a context.
    template <class Function>
    auto with_actor(Function function) const {
        return [function, setup = setup_](world::RequestContext& context, const auto&... arguments) {
            return function(arguments..., Actor{*setup, context, context.actor()});
        };
    }

    template <class Timer, class Function>
    auto with_timer(Function function) const {
        return with_actor([function](const std::any& timer, const Actor& actor) {
            return function(std::any_cast<const Timer&>(timer), actor);
        });
    }

    template <class Function>
    auto with_setup(Function function) const {
        return
            [function, setup = setup_](const auto&... arguments) { return function(arguments..., *setup); };
    }

    /// Binds a function of an account's state, or of an object of the given type.
    template <class Stored = State, class Function>
    auto with_state(Function function) const {
        return with_setup([function](const std::any& state, const Setup& setup) {
            return function(std::any_cast<const Stored&>(state), setup);
        });
    }

    /// Objects of any other type have no report.
    template <class Object, class Function>
    auto object_report(Function function) const {
        return with_setup([function](const std::any& state, const Setup& setup) {
            const auto* object = std::any_cast<Object>(&state);
            return object != nullptr ? std::any(function(*object, setup)) : std::any();
        });
    }

    /// Each request needs a `handle(request, actor)`. One that names something in the world's data may have a
    /// `resolve(request, setup)`, which throws an Error if the name is wrong. `handle` then takes its result.
    template <class... Requests>
    world::RequestHandlers handlers(world::TypeList<Requests...> /*list*/) const {
        return {{Requests::type, handler<Requests>()}...};
    }

private:
    template <class Request>
    static auto resolved(const Request& request, const Setup& setup) {
        if constexpr (requires { resolve(request, setup); }) {
            return resolve(request, setup);
        } else {
            return request;
        }
    }

    template <class Request>
    auto handler() const {
        return [owner = setup_](const std::any& fields) {
            const Setup& setup = *owner;
            auto apply = [request = resolved(std::any_cast<const Request&>(fields), setup),
                          &setup](world::RequestContext& context) {
                return handle(request, Actor{setup, context, context.actor()});
            };
            return world::RuleRequest{std::move(apply), is_from_account<Request>, waits_for_login<Request>};
        };
    }

    std::shared_ptr<const Setup> setup_;
};

}  // namespace heel::rules
