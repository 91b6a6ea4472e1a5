#include "tests/simulation/going_back.hpp"

#include "tests/simulation/snapshot_game.hpp"

namespace heel::simulation {
namespace {

SnapshotGame& game_of(const Site& site) {
    return dynamic_cast<SnapshotGame&>(*site.game);
}

}  // namespace

GoingBack::GoingBack(const Plan& plan, const std::string& url, Worlds& worlds)
    : rewinds_(plan.rewinds), worlds_(worlds), empty_(url, "empty"), latest_(url, "latest") {
    db::Connection(url).execute("CREATE INDEX for_the_backup ON heel.events (account, seq) WHERE bounced");
    remember_saves();
}

bool GoingBack::begin_round(Site& site) {
    if (rewinds_ != Rewinds::saves) {
        rewind_database();
    }
    if (rewinds_ != Rewinds::database) {
        rewind_saves();
    }
    if (!worlds_.wake(site)) {
        return false;
    }
    if (rewinds_ != Rewinds::database) {
        game_of(site).write_stale_saves();
    }
    worlds_.enqueue(site);
    // A Backup cannot bring back events that have been deleted.
    if (worlds_.act_as_staff(site)) {
        back_up();
    }
    return true;
}

void GoingBack::try_tick(Site& site, const std::function<void()>& tick) {
    try {
        tick();
    } catch (const world::Rewound&) {
        worlds_.befalls(1, "ticks are refused as rewound");
        game_of(site).start_new_run();
    } catch (const world::StoreUnavailable&) {
        // The first tick after a rewind finds that the stored clock is not the world's.
        ensure(just_rewound_.erase(site.identity.name) > 0, "a tick fails only for an injected fault");
    }
}

void GoingBack::remember_saves() {
    saved_.resize(worlds_.players.size());
    std::ranges::transform(worlds_.players, saved_.begin(), &Player::disk);
}

void GoingBack::back_up() {
    latest_.take();
    on_backup();
}

void GoingBack::rewind_database() {
    if (worlds_.random.one_in(20)) {
        back_up();
    }
    const bool is_emptied = worlds_.befalls(150, "the database is emptied");
    if (!is_emptied && !worlds_.befalls(30, "the database goes back")) {
        return;
    }
    (is_emptied ? empty_ : latest_).restore();
    on_restore(is_emptied);
    back_up();
    for (const Site& site : worlds_.sites) {
        just_rewound_.insert(site.identity.name);
    }
}

void GoingBack::rewind_saves() {
    for (std::size_t i = 0; i < saved_.size(); ++i) {
        if (worlds_.random.one_in(30)) {
            saved_[i] = worlds_.players[i].disk;
        } else if (worlds_.befalls(100, "a save goes back")) {
            worlds_.players[i].disk = saved_[i];
        }
    }
}

}  // namespace heel::simulation
