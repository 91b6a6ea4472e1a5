#pragma once

#include "service/world/tick/draft.hpp"

/// What happens by the clock, before a tick's requests.
namespace heel::world {

struct WokenTimers {
    std::vector<const Timer*> done;
    /// Failed timers stay in the store as they are, and are tried again only after a restart.
    std::vector<const Timer*> failed;
};

WokenTimers run_timers(Draft& draft);
void bring_back_missing_pets(Draft& draft);
/// One round for each object that is due, and then for each account that needs one.
void play_rounds(Draft& draft);
/// In the first tick after a reload, lets the rule set adjust each online account.
void adjust_to_reload(Draft& draft);

}  // namespace heel::world
