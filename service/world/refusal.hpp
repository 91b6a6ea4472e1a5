#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>

namespace heel::world {

/// Every rule set's codes. Games depend on the names, which docs/reference explains.
BOOST_DEFINE_FIXED_ENUM_CLASS(Code, std::uint8_t, already_applied, already_insured, ambiguous, applied_ahead,
                              bad_choice, bad_player, bad_request, cannot_learn, duplicate, full_health,
                              has_follower, in_battle, incompatible, internal_error, item_in_use, need_state,
                              needs_confirmation, no_battle, no_challenge, no_effect, no_follower,
                              no_opponent, no_rate, no_rematch, no_snapshot, no_space, no_team, not_a_pet,
                              not_enough_coins, not_equippable, not_held, not_in_shop, not_insured, not_lost,
                              not_owner, not_rideable, not_riding, not_stocked, not_tameable, not_there,
                              offline, on_cooldown, online_elsewhere, out_of_reach, over_budget, roster_full,
                              unknown_source, unreadable, will_not_attack)

/// Why a request changed nothing.
struct Refusal {
    Code code;
    std::string text;

    std::string code_name() const { return boost::describe::enum_to_string(code, ""); }
    /// Whether the same request may succeed later.
    bool is_temporary() const {
        using enum Code;
        return code == offline || code == need_state || code == no_space || code == roster_full ||
               code == over_budget;
    }
};

}  // namespace heel::world
