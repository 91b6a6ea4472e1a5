#pragma once

#include <map>

#include "service/world/store.hpp"

namespace heel::world {

/// One world's store with no database and no queue, for replays and for embedding. A second World on it is a
/// restart.
class MemoryStore : public Store {
public:
    MemoryStore() = default;
    /// Begins where another store stood.
    explicit MemoryStore(const Snapshot& snapshot);

    Snapshot open() override;
    Loaded load(const LoadQuery& query) override;
    Claimed claim(const std::vector<Arrival>& logins) override;
    RequestIds used_ids(const RequestIds& ids) override;
    void use_up(const RequestIds& ids) override { new_ids_ = ids; }
    void commit(const Commit& commit) override;
    void abandon() noexcept override {}

private:
    Progress progress_;
    LastReply last_reply_;
    std::map<AccountId, StoredAccount> accounts_;
    std::map<std::int64_t, Timer> timers_;
    std::map<ObjectId, StoredObject> objects_;
    std::set<std::string> runs_;
    RequestIds request_ids_;
    /// Of the tick under way.
    RequestIds new_ids_;
    bool run_is_new_ = false;
};

}  // namespace heel::world
