#pragma once

#include "db/connection.hpp"
#include "support/data_files.hpp"

namespace heel::db {

/// db/migrations, in order. A released one is never edited.
std::span<const EmbeddedFile> built_in_migrations();

/// Brings the schema `heel` up to date in one transaction, and returns the names of the migrations it
/// applied. Refuses a database that a newer heel has migrated, or one whose migrations differ from these.
std::vector<std::string> migrate(Connection& connection,
                                 std::span<const EmbeddedFile> migrations = built_in_migrations());

/// Migrates within a transaction that the caller has begun.
std::vector<std::string> migrate_in_transaction(
    Connection& connection, std::span<const EmbeddedFile> migrations = built_in_migrations());

/// Throws an Error unless the schema is this heel's. Commands that only read call this, and do not migrate.
void require_migrated(Connection& connection);

}  // namespace heel::db
