#pragma once

#include "service/wire/protocol.hpp"
#include "service/world/world.hpp"

/// The JSON of POST /v1/tick, which is also that of a line of `heel replay`.
namespace heel::wire {

/// A body that is over a limit on its size.
class TooLarge : public BadInput {
public:
    using BadInput::BadInput;
};

// tick_in.cpp
/// Throws BadInput if it is not JSON, or TooLarge.
json::value parse_body(std::string_view text, json::storage_ptr storage = {});
/// A malformed body is a BadInput that names the place. A malformed request or player is noted in the result.
world::TickInput parse_tick(const json::value& body, const world::World& world);
/// A body of POST /v1/players, as an object. Its entries are checked when a tick takes them.
json::object parse_players_body(std::string_view text);

// requests_in.cpp
/// Fills `request` as far as it gets before an Error, so that a refusal can still say whose it was. One that
/// has an id already needs none in `value`. Returns any advice on spelling.
std::optional<std::string> parse_request(const json::value& value, const world::RuleSet& rules,
                                         world::Request& request);
/// The text of each request in a body of POST /v1/requests. A BadInput if any is malformed.
std::vector<std::string> parse_requests_body(std::string_view text, const world::RuleSet& rules);

// tick_out.cpp
std::string reply_json(const world::TickReply& reply);
/// A JSON array.
std::string followers_json(std::span<const world::FollowerUpdate> followers, const world::Traits& traits);

/// Parses the body, applies it, and returns the reply.
inline std::string tick(world::World& world, const json::value& body) {
    return reply_json(world.tick(parse_tick(body, world)));
}

}  // namespace heel::wire
