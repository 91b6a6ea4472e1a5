#include "service/world/sessions.hpp"

#include "service/world/documents.hpp"
#include "service/world/followers.hpp"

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

void hold_for_login(Draft& draft, StoredAccount stored) try {
    if (draft.accounts.find(stored.id) == nullptr) {
        // Its time stood still while it was away.
        draft.accounts.put(stored.id, read_account(draft.rules, stored)).presence.clock =
            draft.progress.clock;
        draft.unclaimed.insert(stored.id);
    } else {
        // An older save may lack debits that the session had forgotten.
        draft.accounts.edit(stored.id).debits = debits_of(stored.pending);
    }
    draft.owed[stored.id] = std::move(stored.pending);
} catch (const Error& error) {
    draft.unreadable[stored.id] = error.what();
}

Outcome log_in(Draft& draft, const Login& login, Turn& turn) {
    const AccountId& id = turn.actor();
    const Account* claimed = draft.accounts.find(id);
    if (draft.unreadable.contains(id)) {
        return Refusal{"unreadable", draft.unreadable.at(id)};
    }
    if (!draft.owed.contains(id)) {
        return Refusal{"online_elsewhere",
                       "The account is online in another world. Try again with a new request id."};
    }
    if (login.applied > claimed->seq) {
        return Refusal{"applied_ahead",
                       fmt::format("The save has applied event {}, but this account's last is {}.",
                                   *login.applied, claimed->seq)};
    }
    draft.edit_state(id);
    Account& account = draft.edit_row(id);
    const bool again = std::exchange(account.online, true);
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).backpack.rebase(account.debits, login.applied.value_or(account.seq));
    }
    if (login.applied) {
        catch_up(draft, id, account, *login.applied);
    }
    draft.unclaimed.erase(id);
    if (login.applied && draft.outdated.erase(id) > 0) {
        turn.emit(id, EventBody{"save_too_old", {{"applied", *login.applied}}});
    }
    draft.rules.greet(login.details, again, turn);
    reconcile_follower(draft, id);
    // After a re-login the game may have lost its follower, so it is announced again under the same id.
    place_follower(draft, id, Move::spawn);
    return std::nullopt;
}

void log_out(Draft& draft, Turn& turn) {
    const AccountId& id = turn.actor();
    draft.rules.farewell(turn);
    draft.edit_state(id);
    draft.edit_row(id).online = false;
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).left_at = draft.progress.clock;
    }
    reconcile_follower(draft, id);
}

void evict(Draft& draft, const AccountId& id) {
    draft.accounts.erase(id);
    reconcile_follower(draft, id);
    Turn(draft, {.cause = "lease"}).emit(id, EventBody{"evicted"});
}

Outcome bounce(Draft& draft, Seq seq, Turn& turn) {
    const AccountId& id = turn.actor();
    if (std::ranges::any_of(draft.events,
                            [&](const Event& event) { return event.seq == seq && event.account == id; })) {
        return Refusal{
            "bad_request",
            fmt::format("Event {} is in this tick's reply, so the game has not tried it yet.", seq)};
    }
    if (Outcome refusal = draft.rules.check_bounce(turn)) {
        return refusal;
    }
    if (!draft.rules.bounce(seq, turn)) {
        return Refusal{"not_held",
                       fmt::format("Event {} is not a gift or a charge that anything still rests on.", seq)};
    }
    draft.bounced.emplace_back(id, seq);
    erase_with_rest_of_request(draft.edit_row(id).debits, id, seq);
    // A login in this tick may put it into the reply, or have done so.
    if (const auto owed = draft.owed.find(id); owed != draft.owed.end()) {
        erase_with_rest_of_request(owed->second, id, seq);
        erase_with_rest_of_request(draft.replayed, id, seq);
    }
    return std::nullopt;
}

}  // namespace heel::world
