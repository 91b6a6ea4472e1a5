#include "service/world/requests.hpp"

#include "service/world/sessions.hpp"
#include "service/world/turn.hpp"

namespace heel::world {
namespace {

Outcome apply(Draft& draft, const Request& request, bool repeated, Turn& turn) {
    if (const auto* bad = std::get_if<BadRequest>(&request.action)) {
        return Refusal{"bad_request", bad->cause};
    }
    if (repeated) {
        return Refusal{"already_applied", "A request with this id has been seen before."};
    }
    if (const auto* login = std::get_if<Login>(&request.action)) {
        return log_in(draft, *login, turn);
    }
    const auto* of_rules = std::get_if<RuleRequest>(&request.action);
    if ((of_rules == nullptr || of_rules->from_account) && !draft.online(request.account)) {
        return Refusal{"offline", "The account is not logged in to this world."};
    }
    if (of_rules != nullptr) {
        return draft.rules.apply(of_rules->command, turn);
    }
    if (const auto* turned_down = std::get_if<Bounce>(&request.action)) {
        return bounce(draft, turned_down->seq, turn);
    }
    log_out(draft, turn);
    return std::nullopt;
}

void conclude(Draft& draft, Turn& turn, const Outcome& refusal) {
    ++draft.counts.requests;
    if (refusal) {
        ++draft.counts.refusals[refusal->code];
        turn.refuse(*refusal);
    }
    turn.finish();
}

/// False, with nothing changed, if it has to wait.
bool try_queued(Draft& draft, const QueuedRequest& queued) {
    const Request& request = queued.request;
    // A row belongs to no run, so its number keys its dice.
    Turn turn(draft, {fmt::format("queue row {}", queued.row), request.id, request.type}, request.account);
    const Outcome refusal = apply(draft, request, queued.repeated, turn);
    if (refusal && queued.is_patient() && (refusal->code == "offline" || refusal->code == "need_state")) {
        return false;
    }
    conclude(draft, turn, refusal);
    ++draft.counts.queued;
    using Kind = QueueOutcome::Kind;
    draft.queue.push_back(
        {queued.row, queued.repeated || queued.request.is_malformed() ? Kind::discarded : Kind::applied});
    return true;
}

}  // namespace

void wake_timers(Draft& draft) {
    for (const auto& [order, timer] : draft.before.timers) {
        if (timer.due > draft.progress.clock) {
            break;
        }
        Turn turn(draft, {timer.run, timer.request, "timer"});
        if (draft.rules.wake(timer.state, turn)) {
            draft.timers_done.push_back(&timer);
        }
        turn.finish();
    }
}

void bring_back_missing_pets(Draft& draft) {
    std::set<AccountId> due;
    for (const auto& [id, account] : draft.before.accounts) {
        const Presence& presence = account.presence;
        if (presence.is_missing() && presence.played_by(draft.progress.clock) >= presence.returns_at &&
            draft.online(id)) {
            due.insert(id);
        }
    }
    for (const AccountId& id : due) {
        Turn turn(draft, {.cause = "round"}, id);
        if (turn.presence(id).is_missing()) {
            Presence& presence = turn.edit_presence(id);
            presence.missing.clear();
            presence.returns_at = turn.played(id);
            draft.rules.welcome_back(turn);
            turn.finish();
        }
    }
}

void play_round(Draft& draft) {
    if (!draft.traits.has_rounds) {
        return;
    }
    Turn of_the_world(draft, {.cause = "round"});
    draft.rules.begin_round(of_the_world);
    of_the_world.finish();
    for (AccountId& id :
         draft.all_online([&](const Account& account) { return draft.rules.is_astir(account.state); })) {
        Turn turn(draft, {.cause = "round"}, std::move(id));
        draft.rules.round(turn);
        turn.finish();
    }
}

void apply_body_requests(Draft& draft, std::span<const Request> requests, RequestIds used_ids) {
    for (const Request& request : requests) {
        const bool fresh = !request.is_malformed() && used_ids.insert(request.id).second;
        Turn turn(draft, {draft.progress.run, request.id, request.type}, request.account);
        conclude(draft, turn, apply(draft, request, !fresh, turn));
    }
}

void apply_queued_requests(Draft& draft, std::span<const QueuedRequest> queue) {
    std::vector<const QueuedRequest*> deferred;
    std::set<std::string> malformed_ids;
    for (const QueuedRequest& queued : queue) {
        if (queued.request.is_malformed()) {
            malformed_ids.insert(queued.request.id);
        }
        // It may only seem a repeat, of a row that uses up no id. The next tick can tell.
        if (queued.repeated && !queued.request.is_malformed() && malformed_ids.contains(queued.request.id)) {
            draft.queue.push_back({queued.row, QueueOutcome::Kind::waits_a_tick});
        } else if (!try_queued(draft, queued)) {
            deferred.push_back(&queued);
        }
    }
    // The login that one waits for may have been a later row.
    for (const QueuedRequest* queued : deferred) {
        const bool online = draft.online(queued->request.account);
        if (!try_queued(draft, *queued) && online == queued->was_waiting) {
            using enum QueueOutcome::Kind;
            draft.queue.push_back({queued->row, online ? waits_a_tick : waits_for_login});
        }
    }
}

}  // namespace heel::world
