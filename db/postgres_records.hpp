#pragma once

#include "db/pruning.hpp"
#include "db/world_lock.hpp"
#include "service/records.hpp"

namespace heel::db {

/// Has a connection of its own, made when it is first needed and again after a failure.
class PostgresRecords final : public service::Records {
public:
    /// With the `lock` of a running world, it writes only to the server on which that is held.
    PostgresRecords(std::string url, WorldIdentity identity, const WorldLock* lock = nullptr)
        : url_(std::move(url)), identity_(std::move(identity)), lock_(lock) {}

    std::vector<std::int64_t> enqueue(const std::vector<std::string>& requests,
                                      const std::string& queued_by) override;
    service::QueueDepth queue_depth() override;
    std::optional<service::AccountRecord> account(const world::AccountId& id) override;
    service::EventPage account_events(const world::AccountId& id, world::Seq after,
                                      std::int64_t most) override;
    service::EventPage world_events(std::int64_t after, std::int64_t most) override;
    service::EventPage latest_events(const std::vector<std::string>& types, std::int64_t most) override;
    rates::Tally roll_counts() override;
    bool prune(const service::Retention& keep) override;

    std::vector<service::AccountMatch> search(const std::string& typed) override;
    std::vector<service::AccountMatch> online_accounts() override;
    service::HistoryPage history(const service::Range& range, const std::vector<std::string>& kinds) override;
    std::optional<service::PastLoss> last_loss(const world::AccountId& account,
                                               const world::PetKind& pet) override;
    std::vector<service::WaitingRow> waiting(const service::Range& range) override;
    std::vector<service::StaffLogEntry> staff_log(const service::Range& range) override;
    std::optional<std::int64_t> find_repeat(const wire::StaffRequest& request) override;
    std::int64_t submit(const wire::StaffRequest& request) override;
    service::Erasures erasures_since(std::optional<std::int64_t> row) override;
    bool continue_erasing() override;
    void route_staff_actions() override;

private:
    template <class Work>
    auto connected(const Work& work);
    template <class Work>
    auto writing(const Work& work);
    /// As `writing`, in a transaction, so that a pooler cannot put the work on another server than the check.
    template <class Work>
    auto in_transaction(const Work& work);
    std::vector<Row> query(const std::string& sql, const std::vector<Parameter>& parameters);

    std::string url_;
    WorldIdentity identity_;
    const WorldLock* lock_;
    std::unique_ptr<Connection> connection_;
    /// The world's token when the connection was made.
    std::string token_;
    Pruning pruning_{identity_.name};
};

}  // namespace heel::db
