#pragma once

#include "db/tick/world_lock.hpp"
#include "service/world/store.hpp"

/// A realm's accounts in bulk, for `heel db import` and `export`.
namespace heel::db {

/// An Error if the database has the world in another realm, or the realm under other rules.
void check_realm(Connection& connection, const WorldIdentity& world);

/// Visits the accounts in order of name, as of one moment, and a batch at a time.
void for_each_account(Connection& connection, const std::string& realm,
                      const std::function<void(const world::StoredAccount&)>& visit);

std::int64_t count_queued(Connection& connection, const std::string& realm);

/// Within a transaction: locks the accounts of these names, making those that are new, and returns them as
/// they stand.
std::vector<world::StoredAccount> lock_accounts(Connection& connection, const std::string& realm,
                                                const std::vector<world::StoredAccount>& wanted);
/// Writes accounts that `lock_accounts` has locked. Their saves are taken to have every event up to their
/// `seq`.
void fill_accounts(Connection& connection, const std::string& realm,
                   const std::vector<world::StoredAccount>& accounts);
/// The era that the world last ran under. Empty if it has never run.
std::string read_era(Connection& connection, const std::string& world);

}  // namespace heel::db
