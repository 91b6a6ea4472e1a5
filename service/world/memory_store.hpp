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
    void use_up(const std::set<std::string>& request_ids) override { new_ids_ = request_ids; }
    void commit(const Commit& commit) override;
    void abandon() noexcept override {}

private:
    Progress progress_;
    LastReply last_reply_;
    std::map<AccountId, StoredAccount> accounts_;
    std::map<std::int64_t, Timer> timers_;
    std::map<ObjectId, StoredObject> objects_;
    std::set<std::string> runs_;
    std::set<std::string> request_ids_;
    /// Of the tick under way.
    std::set<std::string> new_ids_;
};

}  // namespace heel::world
