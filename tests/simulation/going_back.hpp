#pragma once

#include "tests/simulation/backup.hpp"
#include "tests/simulation/worlds.hpp"

namespace heel::simulation {

/// Now and then takes the database, the saves or both back to an older state, under games that use snapshots.
class GoingBack {
public:
    GoingBack(const Plan& plan, const std::string& url, Worlds& worlds);

    /// All that befalls a world before its game lives a little and ticks. False if it sits this round out.
    bool begin_round(Site& site);
    /// Does what a game must if the tick finds that the database has gone back.
    void try_tick(Site& site, const std::function<void()>& tick);
    /// The saves go back no further than to this moment.
    void remember_saves();

    std::function<void()> on_backup = [] {};
    std::function<void(bool is_emptied)> on_restore = [](bool) {};

private:
    void back_up();
    void rewind_database();
    void rewind_saves();

    Rewinds rewinds_;
    Worlds& worlds_;
    Backup empty_, latest_;
    std::vector<Save> saved_;
    std::set<std::string> just_rewound_;
};

}  // namespace heel::simulation
