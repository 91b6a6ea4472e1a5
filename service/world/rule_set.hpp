#pragma once

#include "rates/world_rates.hpp"
#include "service/world/account_table.hpp"
#include "service/world/fields.hpp"
#include "service/world/follower.hpp"
#include "service/world/traits.hpp"
#include "support/error.hpp"

namespace heel::world {

class Turn;

/// Nothing if the request was applied.
using Outcome = std::optional<Refusal>;

/// What a world's pets do. The kernel and the store know a rule set only through this. It has no state that
/// changes and does no I/O: the state of an account or an object is a value of the rule set's own type that
/// the kernel holds.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    virtual const Traits& traits() const = 0;
    virtual const rates::WorldRates& rates() const = 0;
    /// The key of each kind of pet.
    virtual std::vector<std::string> kinds() const = 0;
    /// What is wrong with its data, but not so wrong as to be refused. Each names its file and line.
    virtual std::vector<std::string> warnings() const { return {}; }

    /// Those that `parse` takes. login, logout and bounce are the kernel's.
    virtual std::vector<std::string> request_types() const = 0;
    /// None for any other type. An Error becomes a `bad_request`.
    virtual std::optional<RuleRequest> parse(std::string_view type, Fields& fields) const = 0;
    /// Checks, then applies: a refusal has changed nothing.
    virtual Outcome apply(const std::any& command, Turn& turn) const = 0;
    /// Whether the game has said all that a bounce needs.
    virtual Outcome check_bounce(const Turn& /*turn*/) const { return std::nullopt; }
    /// Undoes what rests on an event that the game could not apply. False if nothing does.
    virtual bool bounce(Seq seq, Turn& turn) const = 0;

    virtual std::any parse_login(Fields& /*fields*/) const { return {}; }
    /// The turn's actor has just logged in, or if `again`, was online already.
    virtual void greet(const std::any& /*login*/, bool /*again*/, Turn& /*turn*/) const {}
    /// It is about to go offline. An account that is evicted gets no farewell.
    virtual void farewell(Turn& /*turn*/) const {}

    /// A timer has come due. False asks to be woken again in the next tick.
    virtual bool wake(const json::value& /*timer*/, Turn& /*turn*/) const { return true; }
    /// The actor's missing pet has come back by itself.
    virtual void welcome_back(Turn& /*turn*/) const {}
    /// Before each tick's requests: once for the world, then in order of name for each account that is astir.
    virtual void begin_round(Turn& /*turn*/) const {}
    /// False only if its round would surely do nothing.
    virtual bool is_astir(const std::any& /*state*/) const { return true; }
    virtual void round(Turn& /*turn*/) const {}
    /// Whether the actor is in a fight that the rule set itself knows of.
    virtual bool is_fighting(const Turn& /*turn*/) const { return false; }

    /// False while the actor's pet is in something that it cannot be taken out of.
    virtual bool can_leave(const Turn& /*turn*/) const { return true; }

    /// Who follows an account, or a character's object, in this state. The kernel spawns, transforms and
    /// despawns to match, so a follower cannot disagree with the ledger.
    virtual std::optional<Appearance> follower_of(const std::any& state) const = 0;
    /// Whether a follower is past its leash, and has to be put back beside its owner.
    virtual bool has_strayed(const Lead& lead) const = 0;
    /// The way of one that has not. None if nothing changes.
    virtual std::optional<Stride> follow(const Lead& lead) const = 0;

    /// From the stored document, which is null for a new account.
    virtual std::any read_state(const json::value& document) const = 0;
    /// An object. Checks the rule set's custody invariant on the way.
    virtual json::value write_state(const std::any& state) const = 0;
    virtual std::any read_object(const ObjectId& id, const json::value& /*document*/) const {
        fail("these rules have no object like {}", id.text);
    }
    virtual json::value write_object(const std::any& /*state*/) const { return {}; }

    /// For GET /v1/accounts/NAME. Its `pets` each have a `pet` and a `state`.
    virtual json::object describe_account(const std::any& state) const = 0;
    /// For GET /v1/objects. None leaves it out.
    virtual std::optional<json::object> describe_object(const std::any& /*state*/) const {
        return std::nullopt;
    }
    /// For GET /v1/world.
    virtual json::object describe() const = 0;
    /// For `heel db import` and `export`. With none, an account's whole document is one column.
    virtual const AccountTable* table() const { return nullptr; }
};

}  // namespace heel::world
