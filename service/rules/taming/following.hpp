#pragma once

#include "service/rules/taming/objects.hpp"
#include "service/world/follower.hpp"

/// What is drawn in the world, and how it gets about.
namespace heel::taming {

std::optional<world::Appearance> appearance_of(const Roster& roster, const Setup& setup);
std::optional<world::Appearance> appearance_of(const Character& character, const Setup& setup);

bool has_strayed(const world::Lead& lead, const Setup& setup);
/// heel has no map. A pet goes only the way that its owner went, and so through no wall.
std::optional<world::Stride> follow_path(const world::Lead& lead, const Setup& setup);

}  // namespace heel::taming
