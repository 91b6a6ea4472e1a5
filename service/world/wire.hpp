#pragma once

#include "service/world/rule_set.hpp"

/// The JSON of POST /v1/tick, which is also that of a line of `heel replay`.
namespace heel::world {

/// A malformed body is an Error that names the place. A malformed request becomes a BadRequest within it.
TickInput parse_tick(std::string_view body, const RuleSet& rules);

std::string reply_json(const TickReply& reply);
/// A JSON array.
std::string followers_json(std::span<const FollowerUpdate> followers);
/// The reverse, for entries that have no place.
std::vector<FollowerUpdate> parse_despawns(const json::value& array);

}  // namespace heel::world
