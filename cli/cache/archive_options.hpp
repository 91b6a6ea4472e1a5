#pragma once

#include "cache/fetch/downloader.hpp"
#include "cli/command.hpp"

/// The options of the commands that ask the OpenRS2 archive.
namespace heel::cli {

/// A command's own options, and then --archive-url, --timeout and --retries.
std::vector<Option> with_archive_options(std::vector<Option> options);
cache::fetch::Downloader given_archive(const Arguments& arguments,
                                       cache::fetch::ProgressCallback progress = {});

}  // namespace heel::cli
