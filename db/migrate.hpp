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

}  // namespace heel::db
