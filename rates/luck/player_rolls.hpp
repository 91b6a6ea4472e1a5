#pragma once

#include "rates/luck/player_record.hpp"
#include "rates/odds/plan.hpp"

namespace heel::rates {

/// What a player has said in place of an assumption. Each map is by the name of an activity, or by skill.
struct Overrides {
    /// The inputs for every activity that lacks its own.
    Inputs inputs;
    std::map<std::string, Inputs> inputs_of;
    std::map<std::string, Chance> rolls_each;
    std::map<std::string, const Rate*> sources;
    std::map<std::string, std::vector<Method>> methods;
    std::map<std::string, double> per_hour;
};

/// One of an activity's kills, raids or games.
struct Attempt {
    const Rate* rate = nullptr;
    Chance chance;
    Chance rolls;
};

/// Turns a player's counts and XP into rolls, and notes all that it has to assume.
class PlayerRolls {
public:
    PlayerRolls(const WorldRates& world, const PlayerRecord& record, const Overrides& overrides)
        : world_(world), record_(record), overrides_(overrides) {}

    /// All the rolls that the player has had. What cannot be worked out is added to `skipped`.
    std::vector<Stage> so_far(std::vector<Skipped>& skipped);
    /// An Error if the world has no figure for it.
    Attempt attempt(const Activity& activity);

    const std::vector<Assumed>& assumed() const { return assumed_; }
    void assume(Assumed assumed);

private:
    Stated stated_of(const Activity& activity) const;
    RollContext context_of(const Activity& activity, const Rate& rate);
    std::optional<Stage> stage_of(const PlayerRecord::Count& counted,
                                  const std::vector<PlayerRecord::Count>& all);
    std::vector<Stage> stages_of(const std::string& skill, std::int64_t xp);
    void note_changes(const Rate& rate);

    const WorldRates& world_;
    const PlayerRecord& record_;
    const Overrides& overrides_;
    std::vector<Assumed> assumed_;
};

}  // namespace heel::rates
