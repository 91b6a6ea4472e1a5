#pragma once

#include "service/rules/common/documents.hpp"
#include "service/rules/common/requests.hpp"
#include "service/world/turn.hpp"

namespace heel::rules {

/// The account that a rule is being applied to.
template <class Setup, class State>
struct Actor {
    const Setup& setup;
    world::Turn& turn;
    AccountId id;

    const State& state() const { return turn.state<State>(id); }
    /// Only once every check has passed. What `state` returned before may not show the change.
    State& edit() const { return turn.edit<State>(id); }
    /// Null if it has none, or it is missing.
    const world::Follower* follower() const { return turn.follower(id); }
    bool pet_is_missing() const { return turn.presence(id).is_missing(); }
    Actor other(AccountId account) const { return {setup, turn, std::move(account)}; }

    template <class Event>
    world::Seq emit(const Event& event) const {
        return turn.emit(id, event);
    }
};

/// What every rule set does alike. Each kind of request has a `handle(request, actor)` beside it. The Setup
/// has its `rates`.
template <class Setup, class State, class Request>
class BasicRules : public world::RuleSet {
public:
    BasicRules(Setup setup, world::Traits traits, const Parsers<Request, Setup>& parsers)
        : setup_(std::move(setup)), traits_(std::move(traits)), parsers_(parsers) {}

    const world::Traits& traits() const final { return traits_; }
    const rates::WorldRates& rates() const final { return setup_.rates; }
    std::vector<std::string> request_types() const final { return parsers_.types(); }
    std::optional<world::RuleRequest> parse(std::string_view type, world::Fields& fields) const final {
        return parsers_.parse(type, fields, setup_);
    }
    Outcome apply(const std::any& command, world::Turn& turn) const final {
        return std::visit([&](const auto& request) { return handle(request, actor(turn)); },
                          std::any_cast<const Request&>(command));
    }

protected:
    const Setup& setup() const { return setup_; }
    Actor<Setup, State> actor(world::Turn& turn) const { return {setup_, turn, turn.actor()}; }
    static const State& typed(const std::any& state) { return std::any_cast<const State&>(state); }

private:
    Setup setup_;
    world::Traits traits_;
    const Parsers<Request, Setup>& parsers_;
};

}  // namespace heel::rules
