#include "service/world/world.hpp"

#include "service/world/digest.hpp"
#include "service/world/documents.hpp"
#include "service/world/wire.hpp"
#include "support/phrases.hpp"

namespace heel::world {

World::World(Constants constants, Store& store) : constants_(std::move(constants)), store_(store) {
    restore(store_.open());
}

/// The order is the design. Were requests to come before settle, they would act on followers that have yet to
/// move, and the move of a pet that was just picked up would be written back after it.
void World::run_phases(const TickInput& input, const Tell& tell) {
    Tick tick(constants_, state_, input, courier_);
    tick.begin_load(store_);
    tick.ingest();
    tick.step();
    tick.finish_load(store_);
    tick.settle();
    tick.apply_requests();
    tick.commit(store_);
    // Kept until the game has its answer, as freeing it takes time.
    const TickReply older = std::exchange(last_reply_, tick.reply());
    tell(last_reply_);
    std::move(tick).adopt(state_);
}

const TickReply& World::tick(const TickInput& input, const Tell& tell) {
    read_back_if_in_doubt();
    if (repeats_last_tick(input)) {
        last_reply_.counts.is_repeat = true;
        tell(last_reply_);
        return last_reply_;
    }
    try {
        run_phases(input, tell);
    } catch (const TickConflict&) {
        store_.abandon();
        throw;
    } catch (...) {
        store_.abandon();
        in_doubt_ = true;
        throw;
    }
    return last_reply_;
}

void World::keep_alive() {
    read_back_if_in_doubt();
    in_doubt_ = true;
    store_.keep_alive();
    in_doubt_ = false;
}

void World::use_rules(std::shared_ptr<const RuleSet> rules) {
    State next = state_;
    for (auto& [id, account] : next.accounts) {
        account.state = within(quote(id.text), [&, &old = account.state] {
            return rules->read_state(constants_.rules->write_state(old));
        });
    }
    next.looks_in_doubt = true;
    state_ = std::move(next);
    constants_.rules = std::move(rules);
}

bool World::repeats_last_tick(const TickInput& input) const {
    const Progress& last = state_.progress;
    if (!last.tick || input.run.value_or(last.run) != last.run || input.tick > *last.tick) {
        return false;
    }
    if (input.tick < *last.tick) {
        throw TickConflict(
            fmt::format("tick {} is older than the last, {}; after a reboot, send a new \"run\"", input.tick,
                        *last.tick));
    }
    if (digest_of(input.body) != last.digest) {
        throw TickConflict(fmt::format("tick {} has been applied with another body", input.tick));
    }
    return true;
}

void World::read_back_if_in_doubt() {
    if (in_doubt_) {
        Snapshot snapshot = store_.open();
        if (snapshot.progress.clock != state_.progress.clock) {
            restore(std::move(snapshot));
        }
        in_doubt_ = false;
    }
}

void World::restore(Snapshot snapshot) {
    if (const std::string& stored = snapshot.progress.rules;
        !stored.empty() && stored != constants_.rules_name) {
        fail("the stored world has the rules {}, not {}; a world cannot change its rules", quote(stored),
             quote(constants_.rules_name));
    }
    LastReply last = std::move(snapshot.last_reply);
    state_ = restore_state(rules(), std::move(snapshot));
    last_reply_ = {.tick = state_.progress.tick.value_or(0),
                   .events = std::move(last.events),
                   .followers = parse_despawns(last.despawns),
                   .resync = !state_.unsynced.empty()};
    last_reply_.followers_json = followers_json(last_reply_.followers, rules().traits());
}

std::vector<FollowerUpdate> World::followers() const {
    std::vector<FollowerUpdate> all;
    for (const auto& [owner, follower] : state_.followers) {
        if (follower.footing) {
            all.push_back({.id = follower.id,
                           .account = owner,
                           .look = follower.look,
                           .place = follower.footing->place,
                           .move = Move::spawn});
        }
    }
    std::ranges::sort(all, {}, &FollowerUpdate::id);
    return all;
}

}  // namespace heel::world
