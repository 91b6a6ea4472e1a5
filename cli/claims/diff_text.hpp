#pragma once

#include "decoder/diff/definition_diff.hpp"
#include "decoder/pet_diff.hpp"

namespace heel::cli {

json::array pet_changes_json(const std::vector<decoder::PetChange>& changes);

// The format is "table" or "markdown".
std::string pet_changes_text(const std::vector<decoder::PetChange>& changes, std::string_view format);
std::string other_follower_changes_text(const std::vector<decoder::OtherFollowerChange>& changes,
                                        std::string_view format);
std::string definition_changes_text(const std::vector<decoder::DefinitionChange>& changes,
                                    std::string_view format);

}  // namespace heel::cli
