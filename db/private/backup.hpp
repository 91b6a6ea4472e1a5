#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "support/data_files.hpp"

/// Backups of the schema heel, as archives in the custom format of pg_dump.
namespace heel::db {

/// before_restore.sql and after_restore.sql, which go round the archive's own script.
std::span<const EmbeddedFile> restore_scripts();

bool is_archive(const std::filesystem::path& file);

/// Writes a file that only its owner may read. After a failure, the file is as it was.
void back_up(const std::string& url, const std::filesystem::path& file);

/// Replaces the schema in one transaction, and migrates it. Worlds go on ticking until the last moment.
void restore(const std::string& url, const std::filesystem::path& file);

/// If the private database is stopped and is not of the version that a new one would have, restores into a
/// new one and returns where the old one is kept. Otherwise it does nothing.
std::optional<std::filesystem::path> restore_into_new_version(const std::filesystem::path& data_dir,
                                                              const std::filesystem::path& file);

}  // namespace heel::db
