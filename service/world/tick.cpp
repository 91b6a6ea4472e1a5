#include "service/world/tick.hpp"

#include "service/world/digest.hpp"
#include "service/world/documents.hpp"
#include "service/world/requests.hpp"
#include "service/world/sessions.hpp"
#include "service/world/wire.hpp"
#include "support/phrases.hpp"

namespace heel::world {
namespace {

/// The game may report a player a little before a login or after a logout, but not for ever.
void forget_offline_players(State& state) {
    boost::unordered::erase_if(state.players, [&](const auto& entry) {
        const auto& [id, player] = entry;
        return std::max(player.reported_at, player.left_at) + limits::offline_ticks < state.progress.clock &&
               !state.accounts.contains(id) &&
               !(id.is_character() && state.objects.contains(ObjectId::of(id)));
    });
}

bool is_still_unsynced(const Draft& draft, const AccountId& id) {
    const Player* player = draft.players.find(id);
    if (id.is_character()) {
        return draft.followers.find(id) != nullptr && (player == nullptr || !player->place(draft.traits));
    }
    return draft.online(id) && (player == nullptr || !player->is_whole(draft.traits));
}

}  // namespace

Tick::Tick(const Constants& constants, const State& state, const TickInput& input, Courier& courier)
    : input_(input), courier_(courier), draft_(constants, state) {
    constexpr std::size_t worth_a_thread = 256;
    courier_.prepare(input.players.size() >= worth_a_thread);
    draft_.run_is_new = !state.progress.tick || (input.run && *input.run != state.progress.run);
    Progress& progress = draft_.progress;
    // The clock keeps pace with tick numbers that the game skips, so that a timer is due when the game
    // expects.
    progress.clock += draft_.run_is_new ? 1 : std::min(input.tick - *progress.tick, limits::delay_ticks);
    progress.run = input.run.value_or(progress.run);
    progress.tick = input.tick;
    progress.rules = constants.rules_name;
}

void Tick::ingest() {
    if (draft_.run_is_new) {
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

void Tick::begin_load(Store& store) {
    const LoadQuery query{draft_.before.progress.clock, draft_.progress.run, draft_.run_is_new};
    loading_ = courier_.send([&store, query] { return store.load(query); });
    used_ids_ = courier_.send([this, &store, loading = loading_] {
        loading.get();  // an errand fails if the one before it has
        for (const Request& request : input_.requests) {
            if (!request.is_malformed()) {
                new_ids_.insert(request.id);
            }
        }
        return new_ids_.empty() ? RequestIds() : store.used_ids(new_ids_);
    });
    using_up_ids_ = courier_.send([this, &store, used = used_ids_] {
        std::ranges::for_each(used.get(), [this](const std::string& id) { new_ids_.erase(id); });
        if (!new_ids_.empty()) {
            store.use_up(new_ids_);
        }
    });
    digest_ = courier_.send([this] { return digest_of(input_.body); });
}

void Tick::finish_load(Store& store) {
    const Loaded& loaded = loading_.get();
    if (loaded.run_has_ended) {
        throw TickConflict(fmt::format("run {} has ended; the current one is {}", quote(draft_.progress.run),
                                       quote(draft_.before.progress.run)));
    }
    for (const AccountId& id : loaded.evicted) {
        evict(draft_, id);
    }
    if (draft_.run_is_new) {
        for (const AccountId& id : draft_.all_online()) {
            Turn turn(draft_, {.cause = "new run"}, id);
            log_out(draft_, turn);
            turn.finish();
        }
    }
    for (const QueueRow& row : loaded.queued) {
        queued_.push_back(QueuedRequest::parse(row, draft_.rules));
    }
    claim_logins(store);
}

void Tick::claim_logins(Store& store) {
    std::map<AccountId, std::optional<Seq>> logins;
    const auto note = [&](const Request& request) {
        if (const auto* login = std::get_if<Login>(&request.action)) {
            std::optional<Seq>& lowest = logins[request.account];
            lowest = !lowest || (login->applied && login->applied < lowest) ? login->applied : lowest;
        }
    };
    std::ranges::for_each(input_.requests, note);
    std::ranges::for_each(queued_, note, &QueuedRequest::request);
    if (logins.empty()) {
        return;
    }
    std::vector<Arrival> arrivals(logins.size());
    std::ranges::transform(logins, arrivals.begin(),
                           [](const auto& login) { return Arrival{login.first, login.second}; });
    using_up_ids_.get();
    Claimed claimed = store.claim(arrivals);
    for (StoredAccount& stored : claimed.accounts) {
        hold_for_login(draft_, std::move(stored));
    }
    draft_.outdated = std::move(claimed.outdated);
    for (const QueueRow& row : claimed.waiting) {
        // It was sound when it was set aside. If these claims lack its pet, it waits for some that have it.
        if (QueuedRequest queued = QueuedRequest::parse(row, draft_.rules); !queued.request.is_malformed()) {
            queued_.emplace_back(std::move(queued)).was_waiting = true;
        }
    }
    std::ranges::sort(queued_, {}, &QueuedRequest::row);
}

void Tick::apply_requests() {
    if (draft_.before.looks_in_doubt) {
        reconcile_all_followers(draft_);
    }
    wake_timers(draft_);
    bring_back_missing_pets(draft_);
    play_round(draft_);
    apply_body_requests(draft_, input_.requests, used_ids_.get());
    apply_queued_requests(draft_, queued_);
}

void Tick::commit(Store& store) {
    Commit& commit = commit_ = {.progress = draft_.progress,
                                .last_reply = LastReply(),
                                .run_is_new = draft_.run_is_new,
                                .queue = std::move(draft_.queue),
                                .accounts = accounts_to_write(draft_),
                                .objects = objects_to_write(draft_),
                                .events = std::move(draft_.events),
                                .bounced = std::move(draft_.bounced),
                                .timers_set = draft_.timers_set,
                                .rolls = std::move(draft_.rolls),
                                .before_waiting = [this] { begin_describing(); }};
    for (Event& event : draft_.replayed) {
        reply_.events.push_back(std::move(event.json));
    }
    for (const Event& event : commit.events) {
        reply_.events.push_back(event.json);
    }
    commit.last_reply.events = reply_.events;
    commit.last_reply.despawns = followers_json(despawns_of(draft_), draft_.traits);
    for (const Timer* timer : draft_.timers_done) {
        commit.timers_done.push_back(timer->id);
    }
    using_up_ids_.get();
    commit.progress.digest = draft_.progress.digest = digest_.get();
    store.commit(commit);
    begin_describing();
    describing_.get();
}

// Any sooner, and it would take a core from the store's writing.
void Tick::begin_describing() {
    if (!describing_.valid()) {
        describing_ = courier_.send([this] {
            reply_.followers = take_updates(draft_);
            reply_.followers_json = followers_json(reply_.followers, draft_.traits);
        });
    }
}

TickReply Tick::reply() {
    std::ranges::copy_if(
        draft_.before.unsynced, std::inserter(unsynced_, unsynced_.end()),
        [&](const AccountId& id) { return !draft_.run_is_new && is_still_unsynced(draft_, id); });
    reply_.tick = input_.tick;
    reply_.counts = std::move(draft_.counts);
    reply_.resync = !unsynced_.empty();
    return std::move(reply_);
}

void Tick::adopt(State& state) && {
    for (auto& [id, account, stood] : draft_.accounts.changes()) {
        if (account && !account->online) {
            account.reset();
        }
    }
    const bool sweep =
        draft_.progress.clock / limits::offline_ticks != state.progress.clock / limits::offline_ticks;
    state.progress = std::move(draft_.progress);
    std::move(draft_.accounts).adopt(state.accounts);
    std::move(draft_.players).adopt(state.players);
    std::move(draft_.followers).adopt(state.followers);
    std::move(draft_.objects).adopt(state.objects);
    state.looks_in_doubt = false;
    for (const Timer* timer : draft_.timers_done) {
        state.timers.erase({timer->due, timer->id});
    }
    for (Timer& timer : draft_.timers_set) {
        state.timers[{timer.due, timer.id}] = std::move(timer);
    }
    state.unsynced = std::move(unsynced_);
    if (sweep) {
        forget_offline_players(state);
    }
}

}  // namespace heel::world
