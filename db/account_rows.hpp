#pragma once

#include "db/world_lock.hpp"
#include "service/world/store.hpp"

/// Reading and writing heel.accounts, always in a fixed number of statements.
namespace heel::db {

inline constexpr std::string_view account_columns =
    "name, world IS NOT NULL, seq, acknowledged, follower, state";
world::StoredAccount to_account(const Row& row);
Parameter names_of(const std::vector<world::StoredAccount>& accounts);
/// Makes empty rows for those of a column of names that have none.
void add_accounts(Connection& connection, const std::string& realm, const Parameter& names);

std::vector<world::StoredAccount> online_accounts(Connection& connection, const WorldIdentity& world);
/// In one round trip, locks and reads those that are free, already here, or in a world that has been silent
/// for its lease.
world::Claimed acquire_accounts(Connection& connection, const WorldIdentity& world,
                                const std::vector<world::Arrival>& logins);
/// Evicts those of the accounts whose rows are gone, so that a tick which is sent again can do without them.
void evict_deleted(Connection& connection, const WorldIdentity& world, const std::set<std::string>& accounts);
/// A world that loses an account by this is told so at its next tick. If a row has been changed or deleted
/// from outside, the commit throws SerializationFailure.
void write_accounts(Connection& connection, const WorldIdentity& world,
                    const std::vector<world::StoredAccount>& accounts);

void write_display_names(Connection& connection, const std::string& realm,
                         const std::vector<std::pair<world::AccountId, std::string>>& names);

}  // namespace heel::db
