#pragma once

#include <span>

#include "db/connection.hpp"
#include "support/data_files.hpp"

/// heel's stored functions. They are code, so they are installed again whenever they change. Changing one's
/// parameters or result needs a migration that drops it.
namespace heel::db {

/// The files of db/functions.
std::span<const EmbeddedFile> built_in_functions();
/// The caller has a transaction open, and has applied every migration.
void install_functions(Connection& connection);

}  // namespace heel::db
