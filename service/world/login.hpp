#pragma once

#include "service/world/request_context.hpp"

/// How an account comes into a world, and how its save and the database catch up with each other.
namespace heel::world {

/// Takes in an account that the store has locked for a login.
void hold_for_login(Draft& draft, StoredAccount stored, bool save_is_too_old);

/// One login. requests.cpp calls its steps in order, and applies the save's pending requests before the last.
class LoginSteps {
public:
    LoginSteps(Draft& draft, AccountId id, const Login& login)
        : draft_(draft), id_(std::move(id)), login_(login) {}

    /// Changes nothing.
    Outcome check();
    /// Whether `begin` will replace the account's pets with the snapshot's.
    bool will_restore() const { return newer_.has_value(); }
    /// Restores or imports, begins the session, and replays what the save lacks.
    void begin(RequestContext& context);
    /// Brings the ledger into line with `held`, if it `may_repair`, and tells the game that the login is
    /// complete.
    void finish(RequestContext& context, bool may_repair);

private:
    void compare_snapshot();
    void restore(Account& account, PendingLogin& pending);
    void raise_seq(RequestContext& context, Account& account) const;
    void catch_up(RequestContext& context, Account& account, PendingLogin& pending) const;
    HeldItems held_items() const;
    bool save_predates(const Revocation& revocation) const;

    Draft& draft_;
    AccountId id_;
    const Login& login_;
    /// The snapshot's account, if it is newer than the database's or staff have asked for a rollback.
    std::optional<Account> newer_;
    std::any snapshot_state_;
    Seq snapshot_seq_ = 0;
    std::vector<Revocation> snapshot_revocations_;
    std::vector<std::string> warnings_;
};

/// The durable events of earlier ticks that this tick's logins have asked for, in the order of the logins.
std::vector<std::string> replayed_events(Draft& draft);

}  // namespace heel::world
