#pragma once

#include <memory>
#include <span>

#include "service/world/refusal.hpp"
#include "service/world/types.hpp"
#include "support/json.hpp"

namespace heel::world {

/// What applying an event takes from the player.
struct Cost {
    std::int64_t slots = 0;
    std::int64_t coins = 0;

    bool operator==(const Cost&) const = default;
};
BOOST_DESCRIBE_STRUCT(Cost, (), (slots, coins))

struct Event {
    /// Empty when it is about no one, like the refusal of a kill.
    AccountId account;
    /// 0 when the account is not online in this world, which then may not count for it.
    Seq seq = 0;
    bool durable = false;
    Cost cost;
    /// The seq of the charge that began its request, if any, else its own. A charge that bounces takes the
    /// rest with it.
    Seq rests_on = 0;
    /// The whole event as the game gets it. Kept as text, so that a repeat is the same to the byte.
    std::string json;
    /// The type of the request that led to it, for an account's history.
    std::string cause;
    /// Who queued that request, if it came by the queue.
    std::string queued_by;
};
BOOST_DESCRIBE_STRUCT(Event, (), (account, seq, durable, cost, rests_on, json))

}  // namespace heel::world
