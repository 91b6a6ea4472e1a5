#pragma once

#include "db/connection.hpp"
#include "service/world/store.hpp"

/// The columns that accounts, objects and timers have alike, as array parameters.
namespace heel::db {

/// With 0 for none.
template <class Rows>
Parameter follower_ids(const Rows& rows) {
    return column(rows, [](const auto& row) { return raw(row.follower.value_or(world::FollowerId{})); });
}

template <class Rows>
Parameter states(const Rows& rows) {
    return column(rows, [](const auto& row) { return json_text(row.state); });
}

}  // namespace heel::db
