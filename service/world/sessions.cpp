#include "service/world/sessions.hpp"

#include "service/world/followers.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

/// Sends again what the player's save lacks, and lets go of what it has.
void catch_up(Draft& draft, const AccountId& id, Account& account, Seq applied) {
    const auto is_saved = [&](const auto& event) { return event.seq <= applied; };
    std::vector<Event>& owed = draft.owed.at(id);
    std::erase_if(owed, is_saved);
    std::erase_if(account.debits, is_saved);
    account.acknowledged = std::max(account.acknowledged, applied);
    if (!draft.unclaimed.contains(id)) {
        // It may have logged in once already in this tick, and no event may come twice.
        std::erase_if(draft.replayed, [&](const Event& event) { return event.account == id; });
    }
    draft.replayed.insert(draft.replayed.end(), owed.begin(), owed.end());
}

}  // namespace

Account read_account(const RuleSet& rules, const StoredAccount& stored) {
    return {.seq = stored.seq,
            .acknowledged = stored.acknowledged,
            .debits = debits_of(stored.pending),
            .state = within(fmt::format("account {}", quote(stored.id.text)),
                            [&] { return rules.read_state(stored.state); })};
}

StoredAccount write_account(const Draft& draft, const AccountId& id) {
    const Account& account = *draft.accounts.find(id);
    const Follower* follower = draft.followers.find(id);
    return {id,
            account.online,
            account.seq,
            account.acknowledged,
            follower != nullptr ? std::optional(follower->id) : std::nullopt,
            draft.rules().write_state(account.state)};
}

json::object describe_account(const RuleSet& rules, const json::value& document) {
    return rules.describe_account(rules.read_state(document));
}

void hold_for_login(Draft& draft, StoredAccount stored) {
    if (draft.accounts.find(stored.id) == nullptr) {
        draft.accounts.put(stored.id, read_account(draft.rules(), stored));
        draft.unclaimed.insert(stored.id);
    } else {
        // An older save may lack debits that the session had forgotten.
        draft.accounts.edit(stored.id).debits = debits_of(stored.pending);
    }
    draft.owed[stored.id] = std::move(stored.pending);
}

std::optional<Refusal> log_in(Draft& draft, const Login& login, Turn& turn) {
    const AccountId& id = turn.actor();
    const Account* claimed = draft.accounts.find(id);
    if (!draft.owed.contains(id)) {
        return Refusal{"online_elsewhere",
                       "The account is online in another world. Try again with a new request id."};
    }
    if (login.applied > claimed->seq) {
        return Refusal{"applied_ahead",
                       fmt::format("The save has applied event {}, but this account's last is {}.",
                                   *login.applied, claimed->seq)};
    }
    Account& account = draft.accounts.edit(id);
    account.online = true;
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).backpack.rebase(account.debits, login.applied.value_or(account.seq));
    }
    if (login.applied) {
        catch_up(draft, id, account, *login.applied);
    }
    draft.unclaimed.erase(id);
    draft.rules().greet(turn);
    reconcile_follower(draft, id);
    // After a re-login the game may have lost its follower, so it is announced again under the same id.
    place_follower(draft, id, Move::spawn);
    return std::nullopt;
}

void log_out(Draft& draft, const AccountId& id) {
    draft.accounts.edit(id).online = false;
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).left_at = draft.progress.clock;
    }
    reconcile_follower(draft, id);
}

void evict(Draft& draft, const AccountId& id) {
    draft.accounts.erase(id);
    reconcile_follower(draft, id);
    Turn(draft, {.cause = "lease"}).emit(id, {"evicted"});
}

}  // namespace heel::world
