#pragma once

#include "service/world/account_table.hpp"
#include "service/world/fields.hpp"
#include "service/world/follower.hpp"

namespace heel::world {

class Turn;

/// What a world's pets do. The kernel and the store know a rule set only through this. It has no state that
/// changes and does no I/O: an account's state is a value of the rule set's own type that the kernel holds.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    /// Every type but login and logout. An Error becomes a `bad_request`.
    virtual RuleRequest parse(std::string_view type, Fields& fields) const = 0;
    /// Checks, then applies: a refusal has changed nothing.
    virtual std::optional<Refusal> apply(const std::any& command, Turn& turn) const = 0;
    /// The turn's actor has just logged in.
    virtual void greet(Turn& /*turn*/) const {}
    /// A timer has come due. False asks to be woken again in the next tick.
    virtual bool wake(const json::value& timer, Turn& turn) const = 0;

    /// Who follows an account in this state. The kernel spawns, transforms and despawns to match, so a
    /// follower cannot disagree with the ledger.
    virtual std::optional<Appearance> follower_of(const std::any& state) const = 0;
    /// Whether a follower is past its leash, and has to be put back beside its owner.
    virtual bool has_strayed(const Lead& lead) const = 0;
    /// The way of one that has not. None if nothing changes.
    virtual std::optional<Stride> follow(const Lead& lead) const = 0;

    /// From the stored document, which is null for a new account.
    virtual std::any read_state(const json::value& document) const = 0;
    /// Checks the rule set's custody invariant on the way.
    virtual json::value write_state(const std::any& state) const = 0;
    /// For GET /v1/accounts/NAME.
    virtual json::object describe_account(const std::any& state) const = 0;
    /// For `heel db import` and `export`.
    virtual const AccountTable& table() const = 0;
    /// For GET /v1/world.
    virtual json::object describe() const = 0;
};

}  // namespace heel::world
