#pragma once

#include <memory>

#include "service/world/rule_set.hpp"
#include "support/data_files.hpp"

/// `rules: osrs`: the pets of Old School RuneScape as they were in July 2017.
namespace heel::osrs {

/// The keys of a world file that these rules read.
std::vector<std::string> setting_keys();

/// Paths in the world file are relative to `folder`.
std::unique_ptr<world::RuleSet> make_rules(const YamlNode& world_file, const std::filesystem::path& folder,
                                           const DataFiles& data);

}  // namespace heel::osrs
