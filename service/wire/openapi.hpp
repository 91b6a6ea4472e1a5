#pragma once

#include "service/world/rule_set.hpp"

namespace heel::wire {

/// `routes` is the OpenAPI document of the routes. This adds a schema for each request and event of the rule
/// set, the unions `Request` and `Event` that tell them apart by `type`, and its fields of `Player` and
/// `Follower`.
std::string openapi_text(std::string_view routes, const world::RuleSet& rules);

}  // namespace heel::wire
