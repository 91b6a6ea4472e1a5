#pragma once

#include "db/connection.hpp"
#include "service/world_file.hpp"

namespace heel::db {

/// Deletes what is past its retention: one world's events, and every world's request ids.
class Pruning {
public:
    explicit Pruning(std::string world) : world_(std::move(world)) {}

    /// Takes one batch of each kind. True if there may be more.
    bool prune(Connection& connection, const service::Retention& keep);

private:
    bool prune_ids(Connection& connection, std::string_view table, std::string_view setting,
                   std::chrono::milliseconds age, std::chrono::milliseconds default_age) const;
    bool prune_events(Connection& connection, std::chrono::milliseconds age);
    bool prune_messages(Connection& connection, std::chrono::milliseconds age) const;

    std::string world_;
    /// How far the present pass has got. Events that are still owed stay, so it cannot always start at the
    /// oldest.
    std::int64_t events_through_ = 0;
};

}  // namespace heel::db
