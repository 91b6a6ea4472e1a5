#pragma once

#include "service/rules/taming/objects.hpp"
#include "service/world/followers/follower.hpp"

/// What is drawn in the world, and how it gets about.
namespace heel::taming {

std::optional<world::Appearance> appearance_of(const Roster& roster, const Setup& setup);
std::optional<world::Appearance> companion_of_npc(const Character& character, const Setup& setup);

bool has_strayed(const world::FollowInput& input, const Setup& setup);
/// heel has no map. A pet goes only the way that its owner went, and so through no wall.
std::optional<world::FollowerStep> follow_path(const world::FollowInput& input, const Setup& setup);

}  // namespace heel::taming
