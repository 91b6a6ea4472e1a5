#include "service/world/sessions.hpp"

#include "service/world/documents.hpp"
#include "service/world/followers.hpp"

namespace heel::world {
namespace {

/// Sends again what the player's save lacks, and lets go of what it has.
void catch_up(Draft& draft, PendingLogin& pending, Account& account, Seq applied) {
    const auto is_saved = [&](const auto& event) { return event.seq <= applied; };
    std::erase_if(pending.owed, is_saved);
    std::erase_if(account.debits, is_saved);
    account.acknowledged = std::max(account.acknowledged, applied);
    pending.replay_order = draft.usage.replays++;
}

void go_offline(Draft& draft, const AccountId& id) {
    draft.edit_state(id);
    draft.edit_row(id).online = false;
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).left_at = draft.progress.clock;
    }
    reconcile_follower(draft, id);
}

}  // namespace

void hold_for_login(Draft& draft, StoredAccount stored, bool save_is_too_old) {
    PendingLogin& pending = draft.logins.put(stored.id, {.save_is_too_old = save_is_too_old});
    if (draft.accounts.find(stored.id) != nullptr) {
        pending.is_acquired = true;
        // An older save may lack debits that the session had forgotten.
        draft.accounts.edit(stored.id).debits = debits_of(stored.pending);
    } else {
        try {
            // Its time stood still while it was away.
            draft.accounts.put(stored.id, read_account(draft.rules, stored)).presence.clock =
                draft.progress.clock;
        } catch (const DamagedStore& error) {
            pending.damage = error.what();
            draft.note_fault({stored.id, "document", "", error.what()});
        }
    }
    pending.owed = std::move(stored.pending);
}

Outcome log_in(Draft& draft, const Login& login, RequestContext& context) {
    const AccountId& id = context.actor();
    if (draft.logins.find(id) == nullptr) {
        return Refusal{"online_elsewhere",
                       "The account is online in another world. Try again with a new request id."};
    }
    PendingLogin& pending = draft.logins.edit(id);
    if (pending.damage) {
        return Refusal{"unreadable", *pending.damage};
    }
    const std::optional<Seq> applied = login.applied;
    if (const Seq last = draft.accounts.find(id)->seq; applied > last) {
        return Refusal{
            "applied_ahead",
            fmt::format("The save has applied event {}, but this account's last is {}.", *applied, last)};
    }
    draft.edit_state(id);
    Account& account = draft.edit_row(id);
    const bool again = std::exchange(account.online, true);
    if (draft.players.find(id) != nullptr) {
        draft.players.edit(id).backpack.rebase(account.debits, applied.value_or(account.seq));
    }
    pending.is_acquired = true;
    if (applied) {
        catch_up(draft, pending, account, *applied);
        if (std::exchange(pending.save_is_too_old, false)) {
            context.emit(id, event::SaveTooOld{*applied});
        }
    }
    if (const auto& on_login = draft.rules.sessions.on_login) {
        on_login(context, login, again);
    }
    reconcile_follower(draft, id);
    // After a re-login the game may have lost its follower, so it is announced again under the same id.
    place_follower(draft, id, Move::spawn);
    return std::nullopt;
}

void log_out(Draft& draft, const AccountId& id, const RequestCause& cause) {
    const bool done = draft.isolate(id, "logout", cause.request, [&] {
        RequestContext context(draft, cause, id);
        if (const auto& on_logout = draft.rules.sessions.on_logout) {
            on_logout(context);
        }
        go_offline(draft, id);
        context.finish();
    });
    if (!done) {
        go_offline(draft, id);
    }
}

void evict(Draft& draft, const AccountId& id, const std::string& cause) {
    draft.accounts.erase(id);
    reconcile_follower(draft, id);
    RequestContext(draft, {.type = cause}).emit(id, event::Evicted{});
}

Outcome bounce(Draft& draft, Seq seq, RequestContext& context) {
    const AccountId& id = context.actor();
    const SessionHooks& hooks = draft.rules.sessions;
    if (std::ranges::any_of(draft.output.events,
                            [&](const Event& event) { return event.seq == seq && event.account == id; })) {
        return Refusal{
            "bad_request",
            fmt::format("Event {} is in this tick's reply, so the game has not tried it yet.", seq)};
    }
    if (Outcome refusal = hooks.check_bounce ? hooks.check_bounce(context) : std::nullopt) {
        return refusal;
    }
    if (!hooks.on_bounce || !hooks.on_bounce(context, seq)) {
        return Refusal{"not_held",
                       fmt::format("Event {} is not a gift or a charge that anything still rests on.", seq)};
    }
    draft.output.bounced.emplace_back(id, seq);
    erase_with_rest_of_request(draft.edit_row(id).debits, id, seq);
    // A login in this tick must not replay the event that has just bounced.
    if (draft.logins.find(id) != nullptr) {
        erase_with_rest_of_request(draft.logins.edit(id).owed, id, seq);
    }
    return std::nullopt;
}

std::vector<std::string> replayed_events(Draft& draft) {
    std::map<std::size_t, const PendingLogin*> in_order;
    draft.logins.for_each([&](const AccountId& /*id*/, const PendingLogin& login) {
        if (login.replay_order) {
            in_order[*login.replay_order] = &login;
        }
    });
    std::vector<std::string> events;
    for (const auto& [order, login] : in_order) {
        std::ranges::transform(login->owed, std::back_inserter(events), &Event::json);
    }
    return events;
}

}  // namespace heel::world
