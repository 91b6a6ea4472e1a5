#include "service/world/memory_store.hpp"

#include "service/world/backpack.hpp"

namespace heel::world {

MemoryStore::MemoryStore(const Snapshot& snapshot)
    : progress_(snapshot.progress), last_reply_(snapshot.last_reply) {
    for (const StoredAccount& account : snapshot.online) {
        accounts_[account.id] = account;
    }
    for (const StoredObject& object : snapshot.objects) {
        objects_[object.id] = object;
    }
    for (const Timer& timer : snapshot.timers) {
        timers_[timer.id] = timer;
    }
}

Snapshot MemoryStore::open() {
    Snapshot snapshot{progress_, last_reply_};
    for (const auto& [id, account] : accounts_) {
        if (account.online) {
            snapshot.online.push_back(account);
        }
    }
    for (const auto& [id, timer] : timers_) {
        snapshot.timers.push_back(timer);
    }
    for (const auto& [id, object] : objects_) {
        snapshot.objects.push_back(object);
    }
    return snapshot;
}

Loaded MemoryStore::load(const LoadQuery& query) {
    if (query.clock != progress_.clock) {
        throw StoreUnavailable("the stored world has moved on");
    }
    new_ids_.clear();
    run_is_new_ = query.run_is_new;
    return {.run_has_ended = query.run_is_new && runs_.contains(query.run)};
}

RequestIds MemoryStore::used_ids(const RequestIds& ids) {
    RequestIds used;
    std::ranges::copy_if(ids, std::inserter(used, used.end()),
                         [this](const std::string& id) { return !run_is_new_ && request_ids_.contains(id); });
    return used;
}

Claimed MemoryStore::claim(const std::vector<Arrival>& logins) {
    Claimed claimed;
    for (const auto& [id, applied] : logins) {
        const auto stored = accounts_.find(id);
        claimed.accounts.push_back(stored != accounts_.end() ? stored->second : StoredAccount{.id = id});
    }
    return claimed;
}

void MemoryStore::commit(const Commit& commit) {
    constexpr Seq kept_for_older_saves = 1'000;
    progress_ = commit.progress;
    last_reply_ = commit.last_reply;
    if (commit.run_is_new) {
        runs_.insert(progress_.run);
        request_ids_.clear();
    }
    request_ids_.insert(new_ids_.begin(), new_ids_.end());
    for (const Event& event : commit.events) {
        if (event.durable) {
            accounts_[event.account].pending.push_back(event);
        }
    }
    for (const auto& [account, seq] : commit.bounced) {
        erase_with_rest_of_request(accounts_[account].pending, account, seq);
    }
    for (const StoredAccount& account : commit.accounts) {
        StoredAccount& stored = accounts_[account.id];
        std::vector<Event> pending = std::move(stored.pending);
        std::erase_if(pending, [&](const Event& event) {
            return event.seq <= account.acknowledged - kept_for_older_saves;
        });
        json::value state = account.state.is_null() ? stored.state : account.state;
        stored = account;
        stored.state = std::move(state);
        stored.pending = std::move(pending);
    }
    for (const StoredObject& object : commit.objects) {
        if (object.state.is_null()) {
            objects_.erase(object.id);
        } else {
            objects_[object.id] = object;
        }
    }
    for (const Timer& timer : commit.timers_set) {
        timers_[timer.id] = timer;
    }
    for (const std::int64_t id : commit.timers_done) {
        timers_.erase(id);
    }
}

}  // namespace heel::world
