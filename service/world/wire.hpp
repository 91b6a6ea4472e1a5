#pragma once

#include "service/world/rule_set.hpp"

/// The JSON of POST /v1/tick, which is also that of a line of `heel replay`.
namespace heel::world {

// wire_in.cpp
/// A malformed body is an Error that names the place. A malformed request becomes a BadRequest within it.
TickInput parse_tick(json::value body, const RuleSet& rules);
/// The `players` of a body.
std::vector<PlayerReport> parse_players(Fields& body, const Traits& traits);
/// Fills `request` as far as it gets before an Error, so that a refusal can still say whose it was. One that
/// has an id already needs none in `value`.
void parse_request(const json::value& value, const RuleSet& rules, Request& request);
/// Games write "no instance" as null, 0 or "". A room's id may be written as a number or as its digits.
Instance parse_instance(const json::value& value, const Traits& traits);

// wire_out.cpp
json::value instance_json(const Instance& instance);
std::string reply_json(const TickReply& reply);
/// A JSON array.
std::string followers_json(std::span<const FollowerUpdate> followers, const Traits& traits);
/// The reverse, for entries that have no place.
std::vector<FollowerUpdate> parse_despawns(std::string_view array);

}  // namespace heel::world
