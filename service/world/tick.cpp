#include "service/world/tick.hpp"

#include "service/world/sessions.hpp"
#include "service/world/turn.hpp"
#include "support/text.hpp"

namespace heel::world {
namespace {

/// The game may report a player a little before a login or after a logout, but not for ever.
void forget_offline_players(State& state) {
    std::erase_if(state.players, [&](const auto& entry) {
        return std::max(entry.second.reported_at, entry.second.left_at) + limits::offline_ticks <
                   state.progress.clock &&
               !state.accounts.contains(entry.first);
    });
}

}  // namespace

Tick::Tick(const Constants& constants, const State& state, const TickInput& input)
    : input_(input),
      draft_(constants, state),
      run_is_new_(!state.progress.tick || (input.run && *input.run != state.progress.run)) {
    Progress& progress = draft_.progress;
    // The clock keeps pace with tick numbers that the game skips, so that a timer is due when the game
    // expects.
    progress.clock += run_is_new_ ? 1 : std::min(input.tick - *progress.tick, limits::delay_ticks);
    progress.run = input.run.value_or(progress.run);
    progress.tick = input.tick;
    progress.digest = input.digest;
}

void Tick::ingest() {
    if (run_is_new_) {
        for (const auto& [id, player] : draft_.before.players) {
            draft_.players.erase(id);
        }
    }
    draft_.players.reserve(input_.players.size());
    for (const PlayerReport& report : input_.players) {
        const Account* account =
            report.free_slots || report.coins ? draft_.accounts.find(report.account) : nullptr;
        // For an account that is not online yet, its login says which event is the latest.
        const Seq latest = account != nullptr ? account->seq : limits::number;
        draft_.players.edit_or_add(report.account).update(report, latest, draft_.progress.clock);
    }
}

LoadQuery Tick::load_query() const {
    LoadQuery query{draft_.before.progress.clock, draft_.progress.run, run_is_new_};
    std::set<AccountId> logins;
    for (const Request& request : input_.requests) {
        if (!std::holds_alternative<BadRequest>(request.action)) {
            query.request_ids.push_back(request.id);
        }
        if (std::holds_alternative<Login>(request.action)) {
            logins.insert(request.account);
        }
    }
    query.logins.assign(logins.begin(), logins.end());
    return query;
}

void Tick::load(Store& store) {
    Loaded loaded = store.load(load_query());
    if (loaded.run_has_ended) {
        throw TickConflict(fmt::format("run {} has ended; the current one is {}", quote(draft_.progress.run),
                                       quote(draft_.before.progress.run)));
    }
    applied_ids_ = std::move(loaded.applied_ids);
    for (const AccountId& id : loaded.evicted) {
        evict(draft_, id);
    }
    if (run_is_new_) {
        for (const auto& [id, account] : draft_.before.accounts) {
            if (draft_.online(id)) {
                log_out(draft_, id);
            }
        }
    }
    for (const StoredAccount& stored : loaded.claimed) {
        if (draft_.accounts.find(stored.id) == nullptr) {
            draft_.accounts.put(stored.id, read_account(draft_.constants.rules, stored));
            draft_.unclaimed.insert(stored.id);
        }
    }
}

void Tick::apply_requests() {
    wake_timers();
    for (const Request& request : input_.requests) {
        Turn turn(draft_, draft_.progress.run, request.id, request.account);
        if (const std::optional<Refusal> refusal = apply(request, turn)) {
            turn.refuse(*refusal);
        }
        turn.finish();
    }
}

void Tick::wake_timers() {
    for (const auto& [order, timer] : draft_.before.timers) {
        if (timer.due > draft_.progress.clock) {
            break;
        }
        Turn turn(draft_, timer.run, timer.request);
        if (draft_.constants.rules.wake(timer.state, turn)) {
            draft_.timers_done.push_back(&timer);
        }
        turn.finish();
    }
}

std::optional<Refusal> Tick::apply(const Request& request, Turn& turn) {
    if (const auto* bad = std::get_if<BadRequest>(&request.action)) {
        return Refusal{"bad_request", bad->cause};
    }
    if (!applied_ids_.insert(request.id).second) {
        return Refusal{"already_applied", "A request with this id has been seen in this run."};
    }
    draft_.request_ids.push_back(request.id);
    if (const auto* login = std::get_if<Login>(&request.action)) {
        return log_in(draft_, request.account, *login);
    }
    const auto* of_rules = std::get_if<RuleRequest>(&request.action);
    if ((of_rules == nullptr || of_rules->from_account) && !draft_.online(request.account)) {
        return Refusal{"offline", "The account is not logged in to this world."};
    }
    if (of_rules != nullptr) {
        return draft_.constants.rules.apply(of_rules->command, turn);
    }
    log_out(draft_, request.account);
    return std::nullopt;
}

void Tick::commit(Store& store) {
    Commit commit{.progress = draft_.progress,
                  .run_is_new = run_is_new_,
                  .request_ids = std::move(draft_.request_ids),
                  .bounced = std::move(draft_.bounced),
                  .timers_set = draft_.timers_set,
                  .rolls = std::move(draft_.rolls)};
    for (Event& event : draft_.replayed) {
        reply_.events.push_back(std::move(event.json));
    }
    for (Event& event : draft_.events) {
        reply_.events.push_back(event.json);
        if (event.seq > 0) {
            commit.events.push_back(std::move(event));
        }
    }
    commit.last_reply.events = reply_.events;
    reply_.followers.reserve(draft_.updates.size());
    for (auto& [id, update] : draft_.updates) {
        if (update.move == Move::despawn) {
            commit.last_reply.despawns.push_back(
                {id, update.account, update.appearance, std::nullopt, std::nullopt, Move::despawn});
        }
        reply_.followers.push_back(std::move(update));
    }
    for (const auto& [id, account] : draft_.accounts.changes()) {
        if (account && !draft_.unclaimed.contains(id)) {
            commit.accounts.push_back(write_account(draft_, id));
        }
    }
    std::ranges::sort(commit.accounts, {}, &StoredAccount::id);
    for (const Timer* timer : draft_.timers_done) {
        commit.timers_done.push_back(timer->id);
    }
    store.commit(commit);
}

TickReply Tick::adopt(State& state) && {
    std::vector<AccountId> gone;
    for (const auto& [id, account] : draft_.accounts.changes()) {
        if (!account || !account->online) {
            gone.push_back(id);
        }
    }
    const bool sweep =
        draft_.progress.clock / limits::offline_ticks != state.progress.clock / limits::offline_ticks;
    state.progress = std::move(draft_.progress);
    std::move(draft_.accounts).adopt(state.accounts);
    std::move(draft_.players).adopt(state.players);
    std::move(draft_.followers).adopt(state.followers);
    for (const Timer* timer : draft_.timers_done) {
        state.timers.erase({timer->due, timer->id});
    }
    for (Timer& timer : draft_.timers_set) {
        state.timers[{timer.due, timer.id}] = std::move(timer);
    }
    for (const AccountId& id : gone) {
        state.accounts.erase(id);
    }
    std::erase_if(state.unsynced, [&](const AccountId& id) {
        const auto player = state.players.find(id);
        return run_is_new_ || !state.accounts.contains(id) ||
               (player != state.players.end() && player->second.is_whole());
    });
    if (sweep) {
        forget_offline_players(state);
    }
    reply_.tick = input_.tick;
    reply_.resync = !state.unsynced.empty();
    return std::move(reply_);
}

}  // namespace heel::world
