#include "service/world/world.hpp"

#include "service/world/documents.hpp"
#include "support/phrases.hpp"

namespace heel::world {

World::World(WorldConfig config, Store& store) : config_(std::move(config)), store_(store) {
    restore(store_.open());
}

/// Followers move before requests are applied. Otherwise the move of a pet that was just picked up would be
/// written back after it.
void World::run_phases(const TickInput& input, const Tell& tell) {
    Tick tick(config_, state_, input);
    tick.ingest();
    tick.step();
    tick.load(store_);
    tick.settle();
    tick.apply_requests();
    tick.commit(store_);
    // Freeing the last reply takes time, so that waits until the game has its answer.
    const TickReply older = std::exchange(last_reply_, tick.reply());
    tell(last_reply_);
    changed_objects_ = tick.changed_objects();
    std::move(tick).adopt(state_);
    ++revision_;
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
            return read_document(rules->storage.account, config_.rules->storage.account.write(old));
        });
    }
    next.looks_in_doubt = true;
    state_ = std::move(next);
    config_.rules = std::move(rules);
    changed_objects_.reset();
    ++revision_;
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
    if (input.digest != last.digest && input.older_digest != last.digest) {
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
        !stored.empty() && stored != config_.rules_name) {
        fail("the stored world has the rules {}, not {}; a world cannot change its rules", quote(stored),
             quote(config_.rules_name));
    }
    LastReply last = std::move(snapshot.last_reply);
    state_ = restore_state(rules(), std::move(snapshot));
    last_reply_ = {.tick = state_.progress.tick.value_or(0),
                   .events = std::move(last.events),
                   .followers = rules().wire->read_despawns(last.despawns),
                   .resync = !state_.unsynced.empty()};
    changed_objects_.reset();
    ++revision_;
}

}  // namespace heel::world
