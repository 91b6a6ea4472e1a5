#include "service/rules/taming/rules.hpp"

#include "service/rules/taming/actor.hpp"
#include "service/rules/taming/following.hpp"

namespace heel::taming {
namespace {

using Kind = world::Fact::Kind;

world::Traits make_traits() {
    return {.ground = world::Traits::Ground::open,
            .area = "map",
            .needs_coins = false,
            .facts = {{"max_hp", Kind::number, true},
                      {"taming_level", Kind::number, true},
                      {"auto_attack", Kind::flag},
                      {"zone", Kind::text},
                      {"biome", Kind::text}},
            .has_characters = true,
            .has_rounds = true,
            .keeps_time = true};
}

/// A game that has rebooted has none of its creatures, and will spawn its NPCs again.
void forget_the_games_own(world::Turn& turn) {
    for (const world::ObjectId& id : turn.objects(TamedMob::kind)) {
        if (turn.run_is_new() || turn.object<TamedMob>(id)->until <= turn.now()) {
            turn.erase_object(id);
        }
    }
    for (const world::ObjectId& id :
         turn.run_is_new() ? turn.objects(world::ObjectId::character_kind) : std::vector<world::ObjectId>()) {
        turn.erase_object(id);
    }
}

class Rules final : public rules::BasicRules<Setup, Roster, Request> {
public:
    explicit Rules(Setup setup) : BasicRules(std::move(setup), make_traits(), parsers()) {}

    std::vector<std::string> kinds() const override {
        std::vector<std::string> keys(setup().content().species.size());
        std::ranges::transform(setup().content().species, keys.begin(),
                               [](const auto& entry) { return entry.first; });
        return keys;
    }
    std::vector<std::string> warnings() const override { return setup().content().warnings; }

    bool bounce(world::Seq seq, world::Turn& turn) const override { return undo_gift(seq, actor(turn)); }
    /// What an evicted account was doing in another world is over.
    void greet(const std::any& /*login*/, bool again, world::Turn& turn) const override {
        if (Roster& roster = actor(turn).edit(); !again) {
            roster.battle = 0;
            roster.out = roster.out
                             ? std::optional(Out{.pet = roster.out->pet, .rests_at = roster.out->rests_at})
                             : std::nullopt;
        }
    }
    void farewell(world::Turn& turn) const override { leave_match(actor(turn)); }

    void begin_round(world::Turn& turn) const override {
        forget_the_games_own(turn);
        expire_challenges(actor(turn));
        keep_matches_moving(actor(turn));
    }
    bool is_astir(const std::any& state) const override {
        const Roster& roster = typed(state);
        const std::optional<Out>& out = roster.out;
        return !roster.eggs.empty() || (out && (out->stance != Stance::following || out->provoked ||
                                                roster.find(out->pet)->wounds > 0));
    }
    void round(world::Turn& turn) const override {
        const Actor owner = actor(turn);
        follow_again_if_left(owner);
        rest(owner);
        walk_eggs(owner);
    }
    bool can_leave(const world::Turn& turn) const override {
        return turn.state<Roster>(turn.actor()).battle == 0;
    }
    bool is_fighting(const world::Turn& turn) const override {
        const auto& roster = turn.state<Roster>(turn.actor());
        return roster.battle != 0 || (roster.out && roster.out->provoked);
    }

    std::optional<world::Appearance> follower_of(const std::any& state) const override {
        const auto* character = std::any_cast<Character>(&state);
        return character != nullptr ? appearance_of(*character, setup())
                                    : appearance_of(typed(state), setup());
    }
    bool has_strayed(const world::Lead& lead) const override { return taming::has_strayed(lead, setup()); }
    std::optional<world::Stride> follow(const world::Lead& lead) const override {
        return follow_path(lead, setup());
    }

    std::any read_state(const json::value& document) const override {
        auto roster = rules::from_document<Roster>(document);
        if (const std::string_view flaw = roster.flaw(); !flaw.empty()) {
            fail("{}", flaw);
        }
        return roster;
    }
    json::value write_state(const std::any& state) const override {
        ensure(typed(state).flaw().empty(), "each pet is in the roster once, with its figures in range");
        return rules::to_document(typed(state));
    }

    std::any read_object(const world::ObjectId& id, const json::value& document) const override {
        return object_from(id, document);
    }
    json::value write_object(const std::any& state) const override { return document_of(state); }

    json::object describe_account(const std::any& state) const override {
        const Roster& roster = typed(state);
        json::array eggs;
        for (const Egg& egg : roster.eggs) {
            eggs.push_back({{"pet", egg.pet.species},
                            {"pet_id", egg.pet.id},
                            {"steps_left", std::ceil(egg.steps_left)}});
        }
        return {{"pet_out", roster.out ? to_json(roster.find(roster.out->pet)->species) : json::value()},
                {"pet_insured", json::array()},
                {"pets", describe_pets(roster, setup().content())},
                {"eggs", std::move(eggs)},
                {"rewards_waiting", to_json(roster.owed)}};
    }
    /// Without its seed, or the choices made for the next turn.
    std::optional<json::object> describe_object(const std::any& state) const override {
        const auto* match = std::any_cast<Match>(&state);
        if (match == nullptr) {
            return std::nullopt;
        }
        return json::object{{"battle", match->number},
                            {"mode", to_json(match->mode)},
                            {"players", to_json(match->players)},
                            {"trainer", match->trainer},
                            {"turns", match->battle.turns},
                            {"sides", to_json(match->battle.sides)}};
    }
    json::object describe() const override {
        json::object spawns;
        for (const auto& [key, species] : setup().content().species) {
            if (species.wild) {
                spawns[key] = to_json(*species.wild);
            }
        }
        return {{"battle_mode", to_json(setup().mode)}, {"wild_spawns", std::move(spawns)}};
    }
};

}  // namespace

std::vector<std::string> setting_keys() {
    return {"content", "battle_mode", "pets"};
}

std::unique_ptr<world::RuleSet> make_rules(const rules::Origin& origin) {
    const auto content = std::make_shared<const Content>(
        Content::read(origin.file_or("content", "taming.yaml"), origin.data.built_in_yaml("taming.yaml")));
    const YamlNode* mode = origin.world_file.find("battle_mode");
    return std::make_unique<Rules>(
        Setup{content, rates::WorldRates(catch_rates(content)), origin.seconds_a_tick(),
              static_cast<Mode>(mode != nullptr ? mode->one_of({"turn_based", "real_time"}) : 0),
              origin.world_file.boolean_or("pets", true)});
}

}  // namespace heel::taming
