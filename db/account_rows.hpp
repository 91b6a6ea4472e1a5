#pragma once

#include "db/values.hpp"
#include "service/world/store.hpp"

namespace heel::db {

inline constexpr std::string_view account_columns =
    "name, world IS NOT NULL, seq, acknowledged, follower, state";
/// Reads a row that begins with those columns.
world::StoredAccount to_account(const Row& row);
Parameter names_of(const std::vector<world::StoredAccount>& accounts);

}  // namespace heel::db
