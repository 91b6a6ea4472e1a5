#include "service/world/requests.hpp"

#include "service/world/sessions.hpp"

namespace heel::world {
namespace {

constexpr std::string_view internal_error = "internal_error";

Outcome check_admissible(const Draft& draft, const Request& request, bool repeated) {
    if (const auto* bad = std::get_if<BadRequest>(&request.action)) {
        return Refusal{"bad_request", bad->cause};
    }
    if (repeated) {
        return Refusal{"already_applied", "A request with this id has been seen before."};
    }
    const auto* of_rules = std::get_if<RuleRequest>(&request.action);
    const bool needs_session =
        of_rules != nullptr ? of_rules->from_account : !std::holds_alternative<Login>(request.action);
    if (needs_session && !draft.online(request.account)) {
        return Refusal{"offline", "The account is not logged in to this world."};
    }
    return std::nullopt;
}

Outcome dispatch(Draft& draft, const Request& request, RequestContext& context) {
    if (const auto* login = std::get_if<Login>(&request.action)) {
        return log_in(draft, *login, context);
    }
    if (const auto* bounced = std::get_if<Bounce>(&request.action)) {
        return bounce(draft, bounced->seq, context);
    }
    return std::get<RuleRequest>(request.action).apply(context);
}

/// A refusal has changed nothing, and has not yet been told to the game.
Outcome apply(Draft& draft, const Request& request, const RequestCause& cause, bool repeated) {
    Outcome refusal = check_admissible(draft, request, repeated);
    if (refusal) {
        return refusal;
    }
    if (std::holds_alternative<Logout>(request.action)) {
        log_out(draft, request.account, cause);
        return std::nullopt;
    }
    const bool succeeded = draft.isolate(request.account, request.type, request.id, [&] {
        RequestContext context(draft, cause, request.account);
        refusal = dispatch(draft, request, context);
        ensure(!refusal || !context.has_changed_state(), "a refused request changes nothing");
        context.finish();
    });
    return succeeded
               ? refusal
               : Refusal{std::string(internal_error),
                         "heel failed at this request, which has changed nothing. Its log has the cause."};
}

void refuse(Draft& draft, const AccountId& account, const RequestCause& cause, const Refusal& refusal) {
    ++draft.counts().refusals[refusal.code];
    RequestContext(draft, cause, account).refuse(refusal);
}

void conclude(Draft& draft, const Request& request, const RequestCause& cause, const Outcome& refusal) {
    ++draft.counts().requests;
    if (refusal) {
        refuse(draft, request.account, cause, *refusal);
    }
}

enum class Attempt : std::uint8_t { settled, must_wait, failed };

/// Unless it is settled, nothing has changed.
Attempt try_queued(Draft& draft, const QueuedRequest& queued) {
    const Request& request = queued.request;
    // A row belongs to no run, so its number keys its dice.
    const RequestCause cause{fmt::format("queue row {}", queued.row), request.id, request.type};
    const Outcome refusal = apply(draft, request, cause, queued.repeated);
    if (refusal && queued.is_patient()) {
        if (refusal->code == "offline" || refusal->code == "need_state") {
            return Attempt::must_wait;
        }
        if (refusal->code == internal_error) {
            return Attempt::failed;
        }
    }
    conclude(draft, request, cause, refusal);
    ++draft.counts().queued;
    return Attempt::settled;
}

/// None if the row stays as it is stored.
std::optional<QueueOutcome::Kind> outcome_of(Attempt attempt, const QueuedRequest& queued, bool online) {
    using enum QueueOutcome::Kind;
    if (attempt == Attempt::settled) {
        return queued.repeated || queued.request.is_malformed() ? discarded : applied;
    }
    // A gift may have been paid for, so one that fails is kept for the account's next login.
    const bool waits_for_a_login = attempt == Attempt::failed || !online;
    if (waits_for_a_login == queued.was_waiting) {
        return std::nullopt;
    }
    return waits_for_a_login ? waits_for_login : waits_a_tick;
}

}  // namespace

void refuse_bad_players(Draft& draft, std::span<const BadPlayer> players) {
    for (const BadPlayer& player : players) {
        refuse(draft, player.account, {.type = "players"}, {"bad_player", player.cause});
    }
}

void apply_body_requests(Draft& draft, std::span<const Request> requests, RequestIds used_ids) {
    for (const Request& request : requests) {
        const bool fresh = !request.is_malformed() && used_ids.insert(request.id).second;
        const RequestCause cause{draft.progress.run, request.id, request.type};
        conclude(draft, request, cause, apply(draft, request, cause, !fresh));
    }
}

std::vector<QueueOutcome> apply_queued_requests(Draft& draft, std::span<const QueuedRequest> queue) {
    std::vector<QueueOutcome> outcomes;
    const auto record = [&](const QueuedRequest& queued, Attempt attempt) {
        if (const auto kind = outcome_of(attempt, queued, draft.online(queued.request.account))) {
            outcomes.push_back({queued.row, *kind});
        }
    };
    std::vector<const QueuedRequest*> deferred;
    std::set<std::string> malformed_ids;
    for (const QueuedRequest& queued : queue) {
        if (queued.request.is_malformed()) {
            malformed_ids.insert(queued.request.id);
        }
        // A row may seem to repeat a malformed one, which uses up no id. The next tick can tell.
        if (queued.repeated && !queued.request.is_malformed() && malformed_ids.contains(queued.request.id)) {
            outcomes.push_back({queued.row, QueueOutcome::Kind::waits_a_tick});
        } else if (const Attempt attempt = try_queued(draft, queued); attempt == Attempt::must_wait) {
            deferred.push_back(&queued);
        } else {
            record(queued, attempt);
        }
    }
    // The login that a row waits for may have been a later row.
    for (const QueuedRequest* queued : deferred) {
        record(*queued, try_queued(draft, *queued));
    }
    return outcomes;
}

}  // namespace heel::world
