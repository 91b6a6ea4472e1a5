#pragma once

#include "service/host/recording.hpp"
#include "service/host/unknown_kills.hpp"
#include "service/world/memory_store.hpp"
#include "service/world/world.hpp"

namespace heel::host {

/// Plays tick bodies with no database. Where a body was recorded, what it recorded stands in for the store
/// and the dice.
class Playback {
public:
    /// Makes the rules for the era that a line was recorded under.
    using MakeRules = std::function<std::shared_ptr<const world::RuleSet>(std::string_view recorded_era)>;

    /// The config's own rules are not used.
    Playback(world::WorldConfig config, MakeRules make_rules);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    /// Returns the reply. `warn` is told of each fault, and of each field that looks misspelt.
    std::string play(std::string_view line, const std::function<void(const std::string&)>& warn);
    /// Whether the line last played was recorded with another reply than this.
    bool contradicts(std::string_view reply) const;
    const UnknownKills& unknown_kills() const { return unknown_kills_; }

private:
    class Store final : public world::MemoryStore {
    public:
        Store(const world::StoredWorld& snapshot, const std::optional<Recorded>& recorded)
            : MemoryStore(snapshot), recorded_(recorded) {}

        world::Acquired acquire(const std::vector<world::Arrival>& logins) override;
        world::CommitResult commit(const world::Commit& commit) override;
        world::Inbox keep_alive(const world::Progress& progress) override;

    private:
        const std::optional<Recorded>& recorded_;
    };

    void use_era(const std::string& recorded_era);
    void start_from(const world::StoredWorld& snapshot);
    world::TickReply in_format_1(world::TickReply reply, const json::value& body);

    world::WorldConfig config_;
    MakeRules make_rules_;
    std::string recorded_era_;
    /// What was recorded for the tick that is being played.
    std::optional<Recorded> recorded_;
    std::optional<Store> store_;
    std::optional<world::World> world_;
    /// The tick in which each `received` of a recording in format 1 was first told.
    std::map<std::string, std::string> first_told_;
    UnknownKills unknown_kills_;
};

}  // namespace heel::host
